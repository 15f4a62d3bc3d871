import { createHash } from 'node:crypto';
import { once } from '../../core/lazy.js';
import type { StateAction } from '../../core/result.js';
import type { ParkedEntry, StateEntry, StateStore, StoredState, Write } from '../ports.js';
import { valuesByPath } from '../state-values.js';
import { publicValuesOf } from './public-values.js';
import { renameObstacle, stateCommand } from './rename.js';
import type { Stack } from './stack.js';
import type { StackState } from './state.js';
import { parkedFrom, ROOT_TYPE } from './urn.js';

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** A run writes the inputs even of what it leaves alone, so the outputs stand for an entry. */
function entriesIn({ resources }: StackState): Map<string, StateEntry> {
  const live = resources.filter((each) => each.managed && !each.delete);
  return new Map(live.map(({ urn, id, outputs }) => [urn, { values: valuesByPath({ id, outputs }) }]));
}

function parkedIn({ resources }: StackState): ParkedEntry[] {
  const urns = new Set(resources.map((resource) => resource.urn));
  return [...urns].flatMap((address) => {
    const original = parkedFrom(address)?.original;
    return original === undefined ? [] : [{ address, original, superseded: urns.has(original) }];
  });
}

export class PulumiStateStore implements StateStore {
  constructor(private readonly stack: Stack) {}

  keyOf(urn: string): string {
    return urn;
  }

  async read(): Promise<StoredState | undefined> {
    const { text, state } = await this.stack.export();
    const root = state.resources.find((resource) => resource.type === ROOT_TYPE) ?? state.resources[0];
    return (
      root && {
        lineage: digestOf(JSON.stringify([root.urn, root.raw.created])),
        serial: digestOf(text),
        entries: once(() => entriesIn(state)),
        parked: () => parkedIn(state),
        backup: () => Promise.resolve(text),
      }
    );
  }

  async publicValues(addresses: readonly string[]): Promise<ReadonlyMap<string, unknown>> {
    const wanted = new Set(addresses);
    const { resources } = await this.stack.state();
    const live = resources.filter((each) => wanted.has(each.urn) && !each.delete);
    return new Map(live.map((each) => [each.urn, publicValuesOf(each)]));
  }

  async change(actions: readonly StateAction[]): Promise<Write> {
    const { stack } = this;
    await stack.hold();
    const stored = await stack.stored();
    // Until an alias has been applied, the state holds the entry at its old URN.
    const located = actions.map((action) => ({ ...action, from: stack.targeting().storedUrn(action.from, stored) }));
    const moves = located.flatMap((action) => (action.action === 'forget' ? [] : [action]));
    const [obstacle] = moves.flatMap(({ from, to }) => renameObstacle(from, to, stack.version) ?? []);
    if (obstacle !== undefined) throw obstacle;
    return {
      footprint: { moves, touched: located.flatMap(({ action, from }) => (action === 'forget' ? [from] : [])) },
      async apply() {
        // Pulumi's state commands handle no signal, and would leave the stack locked.
        for (const action of located) await stack.write(stateCommand(action, action.from), true);
      },
    };
  }
}
