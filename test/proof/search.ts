/** Brute force: every order of a plan, and every order of each stage of a schedule, against the simulated API. */
import type { Schedule, Stage } from '../../src/core/result.js';
import { collide, find, has, send, type World } from './api.js';
import {
  applied,
  bond,
  createsFirst,
  moved,
  type Operation,
  operationsOf,
  plan,
  type Planned,
  same,
  type State,
} from './engine.js';
import { markOf } from './marks.js';
import type { Scenario } from './scenario.js';
import { modelAddress } from './translate.js';

const nameOf = ({ verb, planned }: Operation) => `${verb} ${planned.address}`;
export const worldOf = (state: State): World =>
  [...state.values()].map(({ object }) => ({ ...object, mark: markOf(object) }));

/** Whether the remote objects are just those that the state describes. */
function agrees(scenario: Scenario, world: World, state: State): boolean {
  return (
    world.length === state.size &&
    worldOf(state).every((object) => same(object.values, find(scenario, world, object)?.values ?? {}))
  );
}

/** Runs the operations in every order that keeps the given bonds. Undefined if those form a cycle. */
function explore(scenario: Scenario, planned: readonly Planned[], start: World, bonds: readonly string[]) {
  const operations = operationsOf(planned);
  const waits = operations.map((then) =>
    operations.reduce(
      (mask, first, bit) => (bonds.includes(bond(scenario, planned, first, then) ?? '') ? mask | (1 << bit) : mask),
      0,
    ),
  );
  const ready = (done: number) =>
    [...operations.keys()].filter((bit) => !(done & (1 << bit)) && !((waits[bit] as number) & ~done));
  const everything = 2 ** operations.length - 1;
  let reached = 0;
  for (let next; (next = ready(reached)[0]) !== undefined;) reached |= 1 << next;
  if (reached !== everything) return undefined;

  const found = { errors: [] as string[], collisions: [] as string[], ends: [] as World[], moments: [] as World[] };
  const seen = new Set<string>();
  const visit = (done: number, world: World, path: string) => {
    const key = `${done} ${world
      .map((each) => JSON.stringify(each))
      .sort()
      .join()}`;
    if (seen.has(key)) return;
    seen.add(key);
    found.moments.push(world);
    if (done === everything) found.ends.push(world);
    const running = ready(done).map((bit) => operations[bit] as Operation);
    for (const operation of running) {
      const rival = running.find((other) => other !== operation && collide(scenario, operation, other));
      if (rival !== undefined) found.collisions.push(`${nameOf(operation)} beside ${nameOf(rival)}`);
      const next = send(scenario, world, operation);
      if (typeof next === 'string') found.errors.push(`${next}:${path} ${nameOf(operation)}`);
      else visit(done | (1 << operations.indexOf(operation)), next, `${path} ${nameOf(operation)},`);
    }
  };
  visit(0, start, '');
  return found;
}

/** What the plain engine's orders come to. Undefined where the engine would refuse the plan for a cycle. */
export function verdictOf(scenario: Scenario, state: State, planned: readonly Planned[]) {
  const found = explore(scenario, planned, worldOf(state), ['dependency', 'lifecycle']);
  if (found === undefined) return undefined;
  const good = found.ends.filter((world) => agrees(scenario, world, applied(state, planned)));
  if (good.length === 0) return 'certain';
  return good.length < found.ends.length || found.errors.length + found.collisions.length > 0 ? 'race' : 'none';
}

/** Whether the plan's own operations work in some order that targets can give, if the engine's policy on deletes is set aside. */
export function hasSafeOrder(scenario: Scenario, state: State, planned: readonly Planned[]): boolean {
  const found = explore(scenario, planned, worldOf(state), ['dependency', 'target']);
  return found?.ends.some((world) => agrees(scenario, world, applied(state, planned))) === true;
}

function afterStateActions(scenario: Scenario, start: State, stage: Stage): State | string {
  let state = start;
  for (const action of stage.state) {
    const from = modelAddress(action.from);
    if (!state.has(from)) return `no entry: ${from}`;
    if (action.action === 'forget') state = new Map([...state].filter(([address]) => address !== from));
    else if (state.has(modelAddress(action.to))) return `address taken: ${action.to}`;
    else state = moved(scenario, state, from, modelAddress(action.to), action.action === 'park');
  }
  return state;
}

function isApproved({ verb, planned }: Operation, stage: Stage): boolean {
  return stage.steps.some(
    (step) =>
      modelAddress(step.parkedAt ?? step.address) === planned.address &&
      (step.verb === verb ||
        (step.verb === 'restore' && verb !== 'delete') ||
        (step.verb === 'create' && verb === 'update')),
  );
}

/** What a schedule must announce as a gap: two competing priorities out of order, or a create-first object absent. */
function lapseIn(
  scenario: Scenario,
  approved: readonly Planned[],
  adopted: string[],
  world: World,
): string | undefined {
  const lasting = approved.flatMap(({ before, after }) => {
    const now =
      before?.object.type === 'child' && before.object.id === after?.object.id && find(scenario, world, before.object);
    const sides = now ? [before.object.values, after.object.values, now.values] : [];
    return now && sides.every(({ zone }) => zone === now.values.zone) ? [sides] : [];
  });
  if (scenario.laws.some((law) => 'key' in law && law.key === 'priority')) {
    for (const a of lasting) {
      for (const b of lasting) {
        const [before, after, now] = a.map((side, index) => Number(side.priority) < Number(b[index]?.priority));
        const paths = [a[2]?.path, b[2]?.path];
        if (a[2]?.zone === b[2]?.zone && before && after && !now && (paths.includes('/*') || paths[0] === paths[1]))
          return 'order lapses';
      }
    }
  }
  if (has(scenario, 'lost-child') || has(scenario, 'clobber')) return undefined;
  const stemOf = (id = '') => id.replace(/-\d+$/, '');
  const absent = approved.find(
    (each) =>
      each.action === 'replace' &&
      createsFirst(each) &&
      !adopted.includes(each.address) &&
      !world.some(({ id }) => [each.before, each.after].some((side) => stemOf(side?.object.id) === stemOf(id))),
  );
  return absent && `absent: ${absent.address}`;
}

/** Runs a schedule as an engine would, planning each stage afresh. Returns the first thing that goes wrong. */
export function faultIn(
  scenario: Scenario,
  start: State,
  approved: readonly Planned[],
  { stages }: Schedule,
  faultAtEnd?: (world: World) => string | undefined,
) {
  const announcesGap = stages.some(({ costs }) => costs.some(({ kind, asPlanned }) => kind === 'gap' && !asPlanned));
  const adopted = stages.flatMap(({ state }) =>
    state.flatMap((each) => (each.action === 'adopt' ? modelAddress(each.to) : [])),
  );
  const from = (index: number, previous: State, world: World): string | undefined => {
    const stage = stages[index];
    if (stage === undefined) {
      const rest = plan(scenario, scenario.after, previous, { run: index + 1 });
      if (typeof rest === 'string' || operationsOf(rest).length > 0) return 'the last plan is not empty';
      return agrees(scenario, world, previous) ? faultAtEnd?.(world) : 'the objects differ from the state';
    }
    let state = afterStateActions(scenario, previous, stage);
    if (typeof state === 'string') return state;
    if (stage.steps.some(({ verb }) => verb === 'restore'))
      state = new Map([...state].filter(([, { object }]) => find(scenario, world, object)));
    const spares = [...stage.holding, ...stage.steps].flatMap(({ address, spare }) =>
      spare ? [[modelAddress(address), { [spare.attribute]: spare.value }] as const] : [],
    );
    const planned = plan(scenario, scenario.after, state, {
      run: index + 1,
      targets:
        stage === stages.at(-1) ? undefined : stage.steps.map((step) => modelAddress(step.parkedAt ?? step.address)),
      leftOut: stage.leftOut?.map(modelAddress),
      replace: stage.steps.filter(({ forced }) => forced).map(({ address }) => modelAddress(address)),
      overrides: new Map(spares),
    });
    if (typeof planned === 'string') return `plan fails: ${planned}`;
    const stray = operationsOf(planned).find((operation) => !isApproved(operation, stage));
    if (stray !== undefined) return `unapproved: ${nameOf(stray)} in stage ${index}`;
    const found = explore(scenario, planned, world, ['dependency', 'lifecycle']);
    if (found === undefined) return `cycle: stage ${index}`;
    const lapses =
      announcesGap || stages.length === 1
        ? []
        : found.moments.flatMap((each) => lapseIn(scenario, approved, adopted, each) ?? []);
    const [fault] = [
      ...found.errors,
      ...(stage.oneAtATime ? [] : found.collisions.map((each) => `serial: ${each}`)),
      ...lapses,
    ];
    if (fault !== undefined) return `${fault} in stage ${index}`;
    return found.ends.map((end) => from(index + 1, applied(state, planned), end)).find((each) => each !== undefined);
  };
  return from(0, start, worldOf(start));
}
