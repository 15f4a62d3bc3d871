/** Reads and changes the state through the engine's own commands, whatever the backend. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { SafeorderError } from '../../core/errors.js';
import { once } from '../../core/lazy.js';
import type { StateAction } from '../../core/result.js';
import { EngineFailure } from '../failure.js';
import { spell } from '../flags.js';
import { readJsonInput } from '../input.js';
import type { Footprint, ParkedEntry, StateStore, StateVersion, StoredState, Write } from '../ports.js';
import { isUnkeyed } from './address.js';
import { ERRORED_STATE, pushErroredState } from './cli.js';
import { locationText, type StateLocation } from './data-directory.js';
import { parkedFrom } from './parking.js';
import type { TerraformProject } from './project.js';
import { publicValuesIn } from './public-values.js';
import { forgottenAddress } from './refactoring-blocks.js';
import { MARKS_BY_SCHEMA } from './schema-mask.js';
import { stateArguments } from './stage-commands.js';
import { entriesOf, entryKey, parseSnapshot, type Snapshot } from './state.js';
import { copyState } from './state-copy.js';

function footprintOf(actions: readonly StateAction[]): Footprint {
  return {
    moves: actions.flatMap((each) => (each.action === 'adopt' || each.action === 'park' ? [each] : [])),
    touched: actions.flatMap((each) =>
      each.action === 'forget' ? [each.from] : each.action === 'import' ? [each.to] : [],
    ),
  };
}

export class TerraformStateStore implements StateStore {
  /** The state as it was last read. Null once a read has found none. */
  private held: Snapshot | null | undefined;

  constructor(
    private readonly project: TerraformProject,
    private readonly moveByPlan: (moves: readonly StateAction[]) => Promise<Write>,
  ) {}

  keyOf = entryKey;

  async latest(): Promise<Snapshot | undefined> {
    return this.held === undefined ? this.pull() : (this.held ?? undefined);
  }

  private async pull(): Promise<Snapshot | undefined> {
    const { cli, variables } = this.project;
    const text = await cli.must(['state', 'pull', ...variables.readFlags]).catch(async (error: unknown) => {
      if (error instanceof EngineFailure) await cli.requireVersion();
      throw error;
    });
    const snapshot = parseSnapshot(text);
    if (snapshot === undefined && /"lineage": ?"[^"]/.test(text)) {
      await cli.requireVersion();
      throw new SafeorderError(
        `${cli.name} state pull printed something other than the state.`,
        'If a wrapper adds to its output, name the real program with --engine.',
      );
    }
    this.held = snapshot ?? null;
    return snapshot;
  }

  async read(): Promise<StoredState | undefined> {
    const snapshot = await this.pull();
    if (snapshot === undefined) return undefined;
    const { project } = this;
    const version = this.versionOf(snapshot);
    const former = this.versionOf(snapshot, { ...project.cli.location, address: '' }).lineage;
    return {
      ...version,
      ...(former !== version.lineage && { formerLineage: former }),
      entries: once(() => entriesOf(snapshot)),
      parked: () => parkedIn(snapshot),
      backup: async () => (project.encryption ? (await copyState(project, snapshot.text)).read() : snapshot.text),
    };
  }

  versionOf({ lineage, serial }: Snapshot, location: StateLocation = this.project.cli.location): StateVersion {
    const digest = createHash('sha256').update(`${lineage} ${locationText(this.project.directory, location)}`);
    return { lineage: digest.digest('hex').slice(0, 32), serial };
  }

  /** When the engine cannot save the state it leaves it in a file. A plan without that would make its objects again. */
  async requireNoUnsavedState(): Promise<void> {
    const file = join(this.project.directory, ERRORED_STATE);
    if (!existsSync(file)) return;
    const [text, present] = [readFileSync(file, 'utf8'), await this.latest()];
    const [, lineage] = /"lineage": ?"([^"]*)"/.exec(text) ?? [];
    const lead = Number(/"serial": ?(\d+)/.exec(text)?.[1]) - Number(present?.serial ?? -1);
    const unsaved = parseSnapshot(text);
    const valuesIn = (snapshot: Snapshot | undefined): unknown => snapshot && entriesOf(snapshot);
    const isOurs = present === undefined || present.entries.size === 0 || lineage === present.lineage;
    const differs =
      unsaved === undefined ? lead > 0 : lead >= 0 && !isDeepStrictEqual(valuesIn(unsaved), valuesIn(present));
    if (!isOurs || !differs) return;
    throw new SafeorderError(
      `${ERRORED_STATE} holds changes that an earlier apply made and could not save, so a new plan would repeat them.`,
      `${pushErroredState(this.project.cli.name)} If it is out of date, delete it.`,
    );
  }

  private readonly schemasIfNeeded = once(async (): Promise<unknown> => {
    const { cli } = this.project;
    if (await cli.isAtLeast(MARKS_BY_SCHEMA)) return undefined;
    return readJsonInput(Buffer.from(await cli.must(['providers', 'schema', '-json'])), "The providers' schema");
  });

  /** Only `show` marks what a provider's schema calls sensitive. */
  async publicValues(addresses: readonly string[]): Promise<ReadonlyMap<string, unknown>> {
    const { cli, variables } = this.project;
    const wanted = new Set(addresses.map(entryKey));
    const state = readJsonInput(Buffer.from(await cli.must(['show', '-json', ...variables.readFlags])), 'The state');
    return publicValuesIn(state, (address) => wanted.has(entryKey(address)), await this.schemasIfNeeded());
  }

  /** Without a key, an address stands for every instance of its resource in a state command. */
  private async takesOthersAlong(address: string): Promise<boolean> {
    if (!isUnkeyed(address)) return false;
    const [own, resource] = [entryKey(address), entryKey(address).replace(/null\]$/, '')];
    return [...((await this.latest())?.entries.keys() ?? [])].some((key) => key !== own && key.startsWith(resource));
  }

  async change(actions: readonly StateAction[]): Promise<Write> {
    const crowded: StateAction[] = [];
    for (const each of actions)
      if (each.action !== 'import' && (await this.takesOthersAlong(each.from))) crowded.push(each);
    if (crowded.length === 0) return this.command(stateArguments(actions), footprintOf(actions));
    if (actions[0]?.action !== 'forget') return this.moveByPlan(actions);

    // A `moved` block can single the entry out, and gives it an address that `state rm` takes alone.
    const singling = await this.moveByPlan(
      crowded.map((each, index) => ({ action: 'park', from: each.from, to: forgottenAddress(each.from, index) })),
    );
    const singled = actions.map((each) =>
      crowded.includes(each) ? { ...each, from: forgottenAddress(each.from, crowded.indexOf(each)) } : each,
    );
    const removal = this.command(stateArguments(singled), footprintOf(singled));
    return {
      footprint: { ...singling.footprint, touched: [...singling.footprint.touched, ...removal.footprint.touched] },
      apply: (progress) => singling.apply(progress).then(() => removal.apply(progress)),
    };
  }

  taint(address: string): Write {
    return this.command(['taint', address], { moves: [], touched: [address] });
  }

  private command(words: readonly string[], footprint: Footprint): Write {
    const { cli, scratch, flags, variables } = this.project;
    const verb = words.slice(0, words[0] === 'state' ? 2 : 1);
    // On local state each command would drop a backup file into the user's folder. Other backends refuse the flag.
    const backup = cli.location.backend === 'local' && verb[0] === 'state' ? [`-backup=${scratch.path('backup')}`] : [];
    const given = verb[0] === 'import' ? ['-input=false', ...variables.planFlags] : variables.readFlags;
    const args = [...verb, ...backup, ...spell(flags, 'lock', 'lock-timeout'), ...given, ...words.slice(verb.length)];
    return { footprint, apply: async () => void (await cli.must(args, { writes: true, holdsWorkspace: true })) };
  }
}

export function parkedIn({ entries }: Snapshot): ParkedEntry[] {
  return [...entries.values()].flatMap(({ block }) => {
    const original = parkedFrom(block)?.original;
    return original === undefined ? [] : [{ address: block, original, superseded: entries.has(entryKey(original)) }];
  });
}
