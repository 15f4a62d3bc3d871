/**
 * An engine in memory, behind the three ports. It has a program, a state and a remote API of its own, and any call
 * can be made to fail, or be preceded by someone else's write.
 */
import type { Stage, StateAction } from '../../src/core/result.js';
import { EngineFailure } from '../../src/engines/failure.js';
import type { Engine, Footprint, Plan, StoredState, Write } from '../../src/engines/ports.js';
import { valuesByPath } from '../../src/engines/state-values.js';
import { parkedFrom } from '../../src/engines/terraform/parking.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

/** `name` and `slot` are unique among the objects, and a new `size` replaces one, creating first. */
export type Values = { readonly name?: string; readonly slot?: number; readonly size?: number; readonly note?: string };
export type Program = Readonly<Record<string, Values>>;
type Entries = Map<string, Values & { readonly id: string }>;

export interface Call {
  readonly name: string;
  readonly writes: boolean;
}

export class World {
  state: Entries = new Map();
  /** The remote objects, by id. */
  readonly objects = new Map<string, Values>();
  serial = 1;
  private ids = 0;

  constructor(public program: Program) {
    this.applyPlainly();
  }

  private requireFree(values: Values, own?: string): void {
    for (const [id, other] of this.objects) {
      const taken = (['name', 'slot'] as const).find((key) => values[key] !== undefined && values[key] === other[key]);
      if (id !== own && taken) throw new EngineFailure('apply failed.', 'Look.', [{ text: `${taken} is taken` }]);
    }
  }

  /** Runs the operations in the worst order: every write before any delete. */
  run(sketch: PlanSketch): void {
    this.serial++;
    const doomed: [string, string][] = [];
    for (const [address, each] of Object.entries(sketch)) {
      const old = this.state.get(address);
      if (old && (each.delete || each.replace)) doomed.push([address, old.id]);
      if (each.keep || each.delete) continue;
      const values = Object.fromEntries(
        Object.entries(each.create ?? each.set ?? {}).filter(([, value]) => value !== null),
      );
      const id = each.update && old ? old.id : `id-${++this.ids}`;
      this.requireFree(values, id);
      this.objects.set(id, values);
      this.state.set(address, { ...values, id });
    }
    for (const [address, id] of doomed) {
      this.objects.delete(id);
      if (this.state.get(address)?.id === id) this.state.delete(address);
    }
  }

  applyPlainly(): void {
    this.run(sketchOf(this.program, this.state));
  }

  /** A colleague's update of an object that the change leaves alone. */
  writeAsSomeoneElse(address: string): void {
    const entry = this.state.get(address);
    const values = { ...this.program[address], note: `written at ${this.serial}` };
    this.program = { ...this.program, [address]: values };
    this.run({ [address]: { update: entry, set: values } });
  }
}

function sketchOf(program: Program, state: Entries, targets?: ReadonlySet<string>): PlanSketch {
  const addresses = [...new Set([...Object.keys(program), ...state.keys()])].filter(
    (each) => targets?.has(each) ?? true,
  );
  return Object.fromEntries(
    addresses.map((address) => {
      const [wanted, held] = [program[address], state.get(address)];
      if (held === undefined) return [address, { create: wanted }];
      if (wanted === undefined) return [address, { delete: held }];
      if (wanted.size !== held.size) return [address, { replace: held, set: wanted, create_before_destroy: true }];
      const same = (['name', 'slot', 'note'] as const).every((key) => wanted[key] === held[key]);
      return [address, same ? { keep: held } : { update: held, set: wanted }];
    }),
  );
}

function after(actions: readonly StateAction[], state: Entries): Entries {
  const next = new Map(state);
  for (const action of actions) {
    const entry = next.get(action.from);
    if (entry === undefined || (action.action !== 'forget' && next.has(action.to)))
      throw new EngineFailure('state mv failed.', 'Look.', [{ text: `Invalid address ${action.from}` }]);
    next.delete(action.from);
    if (action.action !== 'forget') next.set(action.to, entry);
  }
  return next;
}

const footprintOf = (actions: readonly StateAction[], sketch: PlanSketch = {}): Footprint => ({
  moves: actions.flatMap((each) => (each.action === 'forget' ? [] : [each])),
  touched: Object.keys(sketch).filter((address) => !sketch[address].keep),
});

export interface FakeOptions {
  /** Whether it makes adoptions itself, as part of a plan, and refuses a stale plan. Otherwise it is more like Pulumi. */
  readonly declares: boolean;
  /** Called around every call, and may throw. */
  readonly before?: (call: Call) => void;
  readonly after?: (call: Call) => void;
}

export function fakeEngine(world: World, options: FakeOptions): Engine {
  const call = async <T>(name: string, writes: boolean, work: () => T): Promise<T> => {
    options.before?.({ name, writes });
    const result = work();
    options.after?.({ name, writes });
    return result;
  };
  const version = () => ({ lineage: 'fake', serial: `${world.serial}` });

  const planned = (name: string, actions: readonly StateAction[], sketch: PlanSketch): Write => {
    const madeOn = version();
    const apply = () => {
      if (options.declares && madeOn.serial !== version().serial)
        throw new EngineFailure('apply failed.', 'Look.', [{ text: 'Saved plan is stale' }]);
      world.state = after(actions, world.state);
      world.run(sketch);
    };
    return {
      footprint: footprintOf(actions, sketch),
      ...(options.declares && { madeOn: async () => madeOn }),
      apply: () => call(name, true, apply),
    };
  };
  const planOf = (actions: readonly StateAction[] = [], stage?: Stage, targeted = false): Plan => {
    const program = { ...world.program };
    for (const { address, spare } of [...(stage?.holding ?? []), ...(stage?.steps ?? [])])
      if (spare) program[address] = { ...program[address], [spare.attribute]: spare.value };
    const targets = targeted ? new Set(stage?.steps.map((step) => step.parkedAt ?? step.address)) : undefined;
    const sketch = sketchOf(program, after(actions, world.state), targets);
    return {
      ...planned('apply', actions, sketch),
      change: changeFromJson(buildPlan(sketch)),
      effects: [],
      pending: actions.length > 0 || Object.values(sketch).some((each) => !each.keep),
      pin: async () => ({ inputs: [] }),
      describe: async () => '',
    };
  };
  const stored = (): StoredState => {
    const entries = new Map(world.state);
    return {
      ...version(),
      entries: () => new Map([...entries].map(([address, values]) => [address, { values: valuesByPath(values) }])),
      parked: () =>
        [...entries.keys()].flatMap((address) => {
          const original = parkedFrom(address)?.original;
          return original ? [{ address, original, superseded: entries.has(original) }] : [];
        }),
      backup: async () => JSON.stringify([...entries]),
    };
  };
  const stagingFor: Engine['executor']['stagingFor'] = ({ stages }) => ({
    aliases: [],
    unsettled: false,
    taint: [],
    declared: stages[0].state.filter(
      ({ action, from }) => options.declares && action === 'adopt' && !(from in world.program) && world.state.has(from),
    ),
    refreshesApart: false,
  });

  return {
    name: 'fake',
    directory: '.',
    planner: {
      plan: () => call('plan', false, () => planOf()),
      replan: () => call('plan', false, () => planOf()),
      withExactOrder: async (change) => change,
      effectsOf: () => [],
      suppose: ({ adopt }) =>
        call('preview', false, () => {
          const state = new Map([...world.state].filter(([address]) => !adopt.some(({ from }) => from === address)));
          for (const { from, to } of adopt) state.set(to, world.state.get(from));
          return changeFromJson(buildPlan(sketchOf(world.program, state)));
        }),
    },
    store: {
      read: () => call('read', false, stored),
      keyOf: (address) => address,
      publicValues: (addresses) =>
        call('read', false, () => new Map(addresses.map((each) => [each, world.state.get(each)]))),
      change: async (actions) => ({
        footprint: footprintOf(actions),
        apply: () =>
          call('state', true, () => {
            world.state = after(actions, world.state);
            world.serial++;
          }),
      }),
    },
    executor: {
      stagingFor,
      commandsFor: () => [],
      prepare: async (schedule) => stagingFor(schedule),
      planRefresh: (declared) => call('plan', false, () => planned('refresh', declared, {})),
      planStage: (stage, last, declared) => call('plan', false, () => planOf(declared, stage, !last)),
    },
    close: async () => undefined,
  };
}
