/** A model of how the engines plan, target and order, written apart from safeorder's own. */
import type { Api, Call, Remote, Type, Values } from './api.js';

export interface Declaration {
  readonly address: string;
  readonly type: Type;
  readonly values: Values;
  /** The resource whose id or name becomes `values.parent`. */
  readonly parent?: string | undefined;
  readonly dependsOn: readonly string[];
  readonly createFirst: boolean;
}

export type Program = readonly Declaration[];

export interface Setting extends Api {
  readonly engine: 'terraform' | 'pulumi';
  /** A change to one of these, written as "child.name", replaces the object. */
  readonly immutable: readonly string[];
}

export interface Entry {
  readonly object: Remote;
  /** Terraform records blocks, and all that they depend on in turn. Pulumi records direct dependencies. */
  readonly dependencies: readonly string[];
  readonly createFirst: boolean;
  readonly parked?: true;
}

export type State = ReadonlyMap<string, Entry>;

export interface Planned {
  readonly address: string;
  readonly action: 'keep' | 'create' | 'update' | 'replace' | 'delete';
  readonly declaration?: Declaration;
  /** What the instances of its block refer to. */
  readonly named?: readonly string[];
  readonly before?: Entry | undefined;
  readonly after?: Entry;
  readonly forced?: boolean;
}

export interface Operation extends Call {
  readonly verb: 'create' | 'update' | 'delete';
  readonly planned: Planned;
}

export interface PlanOptions {
  /** Makes the ids of this run's new objects. */
  readonly run: number;
  readonly targets?: readonly string[] | undefined;
  /** Another target names an absent instance of each one's block, so the block is not taken along. */
  readonly leftOut?: readonly string[] | undefined;
  readonly replace?: readonly string[];
  readonly overrides?: ReadonlyMap<string, Values>;
}

export const blockOf = (address: string) => address.replace(/\[.*/, '');
export const referencesOf = ({ parent, dependsOn }: Declaration) => [...new Set([parent ?? [], dependsOn].flat())];
export const same = (a: Values, b: Values) => Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

function blocksBehind(program: Program, address: string): string[] {
  const reached = new Set([blockOf(address)]);
  for (const block of reached) {
    for (const each of program) {
      if (blockOf(each.address) === block) for (const other of referencesOf(each)) reached.add(blockOf(other));
    }
  }
  return [...reached].slice(1);
}

/** `program` lists each resource after those that it refers to. A string is the engine's error. */
export function plan(setting: Setting, program: Program, state: State, options: PlanOptions): Planned[] | string {
  const { run, targets, leftOut = [], replace = [], overrides } = options;
  const terraform = setting.engine === 'terraform';
  const behind = terraform ? targets?.flatMap((target) => blocksBehind(program, target)) : [];
  const dragged = behind?.filter((block) => !leftOut.some((address) => blockOf(address) === block));
  const isTargeted = (address: string) => !targets || targets.includes(address) || dragged?.includes(blockOf(address));
  const planned = new Map<string, Planned>();
  // `create_before_destroy` covers a whole block, and spreads from the blocks of this run to what they depend on.
  const running = program.filter(({ address }) => isTargeted(address)).map(({ address }) => blockOf(address));
  const flagged = program
    .filter(({ address, createFirst }) => createFirst && running.includes(blockOf(address)))
    .flatMap(({ address }) => [blockOf(address), ...blocksBehind(program, address)]);

  for (const declaration of program.filter(({ address }) => isTargeted(address))) {
    const { address, type, parent } = declaration;
    const objectAt = (other: string) => (planned.get(other)?.after ?? state.get(other))?.object;
    if (!referencesOf(declaration).every(objectAt)) return `${address} depends on something that does not exist yet`;
    const named = parent === undefined ? undefined : objectAt(parent);
    const link = named && { parent: setting.linkBy === 'id' ? named.id : String(named.values.name) };
    const values: Values = { ...declaration.values, ...link, ...overrides?.get(address) };
    const before = state.get(address);
    const old = before?.object;
    const must = Object.keys({ ...values, ...old?.values }).some(
      (name) => setting.immutable.includes(`${type}.${name}`) && values[name] !== old?.values[name],
    );
    const forced = !must && replace.includes(address);
    const action = !old ? 'create' : must || forced ? 'replace' : same(values, old.values) ? 'keep' : 'update';
    const id = old && action !== 'replace' ? old.id : `${address.replace(/\W/g, '')}-${run}`;
    const after = {
      object: { id, type, values },
      dependencies: terraform ? blocksBehind(program, address) : referencesOf(declaration),
      createFirst: !terraform || flagged.includes(blockOf(address)),
    };
    const siblings = program.filter((each) => blockOf(each.address) === blockOf(address));
    planned.set(address, {
      address,
      action,
      declaration,
      named: siblings.flatMap(referencesOf),
      before,
      after,
      forced,
    });
  }
  for (const [address, before] of state) {
    const declared = program.some((each) => each.address === address);
    if (!declared && isTargeted(address)) planned.set(address, { address, action: 'delete', before });
  }
  return [...planned.values()];
}

export function operationsOf(plan: readonly Planned[]): Operation[] {
  return plan.flatMap((planned): Operation[] => {
    const [old, goal] = [planned.before?.object, planned.after?.object];
    const [deletion, creation] = [
      { verb: 'delete', planned, old } as const,
      { verb: 'create', planned, goal } as const,
    ];
    if (planned.action === 'update') return [{ verb: 'update', planned, old, goal }];
    return { keep: [], create: [creation], delete: [deletion], replace: [deletion, creation] }[planned.action];
  });
}

export const createsFirst = ({ before, after }: Planned) => (after ?? before)?.createFirst === true;

/** The writes that a write waits for. Naming one instance of a block waits for the whole block unless that one changes. */
function writesBehind(plan: readonly Planned[], start: Planned): Set<Planned> {
  const instancesOf = (address: string) =>
    plan.filter((each) => each.after && blockOf(each.address) === blockOf(address));
  const reached = new Set([start]);
  for (const each of reached) {
    for (const address of each.named ?? []) {
      const exact = plan.find((other) => other.address === address && other.action !== 'keep');
      for (const other of exact ? [exact] : instancesOf(address)) reached.add(other);
    }
  }
  reached.delete(start);
  return reached;
}

function dependsInState(setting: Setting, plan: readonly Planned[], user: Planned, used: Planned): boolean {
  const reached = new Set((user.before ?? user.after)?.dependencies);
  if (setting.engine === 'terraform') return reached.has(blockOf(used.address));
  for (const address of reached) {
    const between = plan.find((each) => each.address === address);
    if (address !== used.address && between?.action === 'delete')
      for (const other of between.before?.dependencies ?? []) reached.add(other);
  }
  return reached.has(used.address);
}

/** Why `then` waits for `first`, if it does: because it must, by the engine's policy on deletes, or only as a target takes it along. */
export function bond(setting: Setting, plan: readonly Planned[], first: Operation, then: Operation) {
  const [a, b] = [first.planned, then.planned];
  if (first === then) return undefined;
  if (setting.engine === 'terraform' && (a.before?.parked || b.before?.parked)) return undefined;
  const [deletesFirst, deletesThen] = [first.verb === 'delete', then.verb === 'delete'];
  if (!deletesFirst && !deletesThen) {
    const dragged = setting.engine === 'terraform' && b.after?.dependencies.includes(blockOf(a.address));
    return writesBehind(plan, b).has(a) ? 'dependency' : dragged ? 'target' : undefined;
  }
  if (deletesFirst && deletesThen) return dependsInState(setting, plan, a, b) ? 'dependency' : undefined;
  if (setting.engine === 'pulumi') {
    // An entry leaves the state only once each dependent that stays has been registered again.
    const staying = plan.filter((each) => each.action === 'keep' || each.action === 'update');
    const dependents = staying.filter((each) => dependsInState(setting, plan, each, b));
    const releases = dependents.some((each) => each === a || writesBehind(plan, each).has(a));
    return deletesFirst ? undefined : releases ? 'dependency' : 'lifecycle';
  }
  const related = a === b || dependsInState(setting, plan, a, b) || dependsInState(setting, plan, b, a);
  return related && (deletesFirst ? !createsFirst(a) : createsFirst(b)) ? 'lifecycle' : undefined;
}

export function applied(state: State, plan: readonly Planned[]): State {
  const next = new Map(state);
  for (const { address, after } of plan) {
    if (after === undefined) next.delete(address);
    else next.set(address, after);
  }
  return next;
}

/** Terraform wipes the dependencies of all that depended on a moved entry's block; Pulumi renames them. */
export function moved(setting: Setting, state: State, from: string, to: string, parked: boolean): State {
  const follow = ({ dependencies }: Entry) => {
    if (setting.engine === 'pulumi') return dependencies.map((each) => (each === from ? to : each));
    return dependencies.includes(blockOf(from)) ? [] : dependencies;
  };
  return new Map(
    [...state].map(([address, entry]): [string, Entry] => {
      const next = { ...entry, dependencies: follow(entry) };
      return address === from ? [to, { ...next, parked: parked || undefined } as Entry] : [address, next];
    }),
  );
}
