/** Random small changes: some laws, a program that keeps them, and that program after a few edits. */
import { type Api, has, type Law, send, type Type, type Values, type World } from './api.js';
import type { Choices } from './choices.js';
import { applied, type Declaration, plan, type Program, referencesOf, type Setting } from './engine.js';

export interface Scenario extends Setting {
  readonly before: Program;
  readonly after: Program;
  readonly recreatable: boolean;
  /** An engine is at hand to preview adoptions and extra replacements. */
  readonly previewed: boolean;
}

function randomLaws({ pick, percent, below }: Choices): Api {
  const link = pick([undefined, undefined, 'in-use', 'in-use', 'lost-child', 'missing'] as const);
  const linkBy = link !== undefined && percent(60) ? 'name' : 'id';
  const laws: Law[] = [];
  // An API that guards a link also checks it when it is made.
  if (link !== undefined) for (const kind of new Set([link, 'missing'] as const)) laws.push({ kind });
  if (linkBy === 'name' || percent(40)) laws.push({ kind: 'unique', type: 'parent', key: 'name', spare: percent(60) });
  if (percent(18)) laws.push({ kind: 'clobber', continuous: percent(30) });
  else {
    if (percent(30)) laws.push({ kind: 'unique', type: 'child', key: 'name', spare: percent(50) });
    if (percent(35)) laws.push({ kind: 'unique', type: 'child', key: 'priority', spare: true });
    if (percent(20)) laws.push({ kind: 'exclusive' });
    if (percent(20)) laws.push({ kind: 'overlap' });
    if (percent(15)) laws.push({ kind: 'quota', type: 'child', limit: 2 + below(2) });
  }
  if (percent(10)) laws.push({ kind: 'quota', type: 'parent', limit: 2 });
  if (percent(12)) laws.push({ kind: 'serial', type: pick(['child', 'parent'] as const) });
  return { laws, linkBy };
}

const ALWAYS_IMMUTABLE = ['parent.generation', 'child.generation'];

function randomImmutable(api: Api, { percent }: Choices): string[] {
  const spared = (type: Type) =>
    api.laws.some((law) => law.kind === 'unique' && law.type === type && law.key === 'name' && law.spare);
  return [
    ...ALWAYS_IMMUTABLE,
    // Children could not follow a parent that changed its name in place.
    ...(api.linkBy === 'name' || (!spared('parent') && percent(50)) ? ['parent.name'] : []),
    ...(!spared('child') && percent(50) ? ['child.name'] : []),
    ...['child.parent', 'child.zone', 'child.disk', 'child.low'].filter(() => percent(35)),
  ];
}

export function stateOf(setting: Setting, program: Program) {
  const planned = plan(setting, program, new Map(), { run: 0 });
  return typeof planned === 'string' ? undefined : applied(new Map(), planned);
}

function isLegal(setting: Setting, program: Program): boolean {
  const state = stateOf(setting, program);
  let world: World | string = [];
  for (const { object } of state?.values() ?? [])
    if (typeof world !== 'string') world = send(setting, world, { goal: object });
  return typeof world !== 'string' && state !== undefined && world.length === program.length;
}

/** Tells the instances of a shared block apart by their position, as `count` does. */
function counted(program: Program, type: Type, arrange: (members: Declaration[]) => Declaration[]): Program {
  const members = arrange(program.filter((each) => each.type === type)).map(({ address }) => address);
  const follow = (address: string) =>
    members.includes(address) ? `demo_${type}.all[${members.indexOf(address)}]` : address;
  return program.map((each) => ({
    ...each,
    address: follow(each.address),
    parent: each.parent && follow(each.parent),
    dependsOn: each.dependsOn.map(follow),
  }));
}

const TRADES = [['name'], ['priority'], ['priority'], ['disk', 'owner'], ['low', 'high']];

export function randomScenario(choices: Choices): Scenario {
  const { below, pick, percent, shuffle } = choices;
  const api = randomLaws(choices);
  const engine = pick(['terraform', 'terraform', 'pulumi'] as const);
  const setting: Setting = { ...api, engine, immutable: randomImmutable(api, choices) };
  const shared = { parent: engine === 'terraform' && percent(20), child: engine === 'terraform' && percent(40) };
  const createFirstShare = pick([0, 0, 40, 100]);
  const zones = percent(20) ? ['a', 'b'] : ['a'];
  let named = 0;
  const addressFor = (type: Type) => (shared[type] ? `demo_${type}.all["r${named++}"]` : `demo_${type}.r${named++}`);

  const valuesFor = (type: Type): Values => {
    const common = { name: `n${below(5)}`, generation: 0, note: 0 };
    if (type === 'parent') return { ...common, zone: 'a' };
    const low = below(8);
    const claims = {
      priority: pick([1, 2, 3, 4, 6, 8]),
      disk: `d${below(3)}`,
      owner: `o${below(2)}`,
      low,
      high: low + below(2),
    };
    return { ...common, ...claims, zone: pick(zones), path: pick(['/*', '/a', '/b']) };
  };
  /** Draws its parent and its dependencies anew from the resources that come before it. */
  const wired = (own: Declaration, program: Program): Declaration => {
    const position = program.findIndex(({ address }) => address === own.address);
    const earlier = program.filter((each, index) =>
      each.type === own.type ? !shared[own.type] && (position < 0 || index < position) : each.type === 'parent',
    );
    const dependsOn = earlier.length > 0 && percent(20) ? [pick(earlier).address] : [];
    const parents = program.filter(({ type }) => type === 'parent');
    if (own.type === 'parent' || parents.length === 0) return { ...own, dependsOn };
    const parent = pick(parents);
    const values = Object.fromEntries(Object.entries(own.values).filter(([name]) => name !== 'parent'));
    return api.linkBy === 'name' && percent(45)
      ? { ...own, dependsOn, parent: undefined, values: { ...values, parent: String(parent.values.name) } }
      : { ...own, dependsOn, parent: parent.address, values };
  };
  const add = (program: Program, type: Type, values = valuesFor(type)): Program => {
    const own = { address: addressFor(type), type, values, dependsOn: [], createFirst: percent(createFirstShare) };
    const all = [...program, wired(own, program)];
    return [...all.filter((each) => each.type === 'parent'), ...all.filter((each) => each.type === 'child')];
  };
  const set = (program: Program, own: Declaration, values: Values) =>
    program.map((each) => (each === own ? { ...own, values: { ...own.values, ...values } } : each));
  const take = (values: Values, names: string[]) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
  const remove = (program: Program, own: Declaration): Program => {
    const rest = program.filter((each) => each !== own);
    const isOrphaned = (each: Declaration) =>
      referencesOf(each).includes(own.address) || (own.type === 'parent' && each.values.parent === own.values.name);
    return rest.map((each) => (isOrphaned(each) ? wired({ ...each, parent: undefined }, rest) : each));
  };
  const rename = (program: Program, own: Declaration, note: number): Program => {
    const address = addressFor(own.type);
    const follow = (other: string) => (other === own.address ? address : other);
    return set(program, own, { note }).map((each) => ({
      ...each,
      address: follow(each.address),
      parent: each.parent && follow(each.parent),
      dependsOn: each.dependsOn.map(follow),
    }));
  };
  /** Each takes the key of the next: in a ring, or in a chain whose last member takes a new one. */
  const rotate = (program: Program, own: Declaration): Program => {
    const names = pick(TRADES);
    const members = shuffle(program.filter(({ type }) => type === own.type)).slice(0, 2 + below(3));
    const last = percent(35) ? valuesFor(own.type) : members[0]?.values;
    return members.reduce(
      (next, member, index) => set(next, member, take(members[index + 1]?.values ?? last ?? {}, names)),
      program,
    );
  };
  const EDITS: ((program: Program, own: Declaration) => Program)[] = [
    (program, own) => set(program, own, { generation: 1 }),
    (program, own) => set(program, own, { generation: 1 }),
    (program, own) => set(program, own, take(valuesFor(own.type), [...pick(TRADES), 'zone'])),
    (program, own) => set(program, own, { note: 1 }),
    (program, own) => add(program, own.type),
    (program, own) =>
      add(remove(program, own), own.type, { ...valuesFor(own.type), ...take(own.values, pick(TRADES)) }),
    (program, own) => rename(program, own, below(2)),
    (program, own) => program.map((each) => (each === own ? wired(own, program) : each)),
    remove,
    rotate,
    rotate,
  ];

  let before: Program = [];
  for (const [type, count] of [
    ['parent', pick([0, 1, 2, 2])],
    ['child', 1 + below(4)],
  ] as const) {
    for (let tries = 0, size = before.length + count; before.length < size && tries < 8; tries++) {
      const next = add(before, type);
      if (isLegal(setting, next)) before = next;
    }
  }
  // Now and then the goal itself breaks a law on keys, so that no order can work.
  const lenient = percent(5)
    ? api.laws.filter((law) => !['exclusive', 'overlap'].includes(law.kind) && !('key' in law && law.type === 'child'))
    : api.laws;
  let after = before;
  for (let tries = 0, edits = 1 + below(4); edits > 0 && tries < 12 && after.length > 0; tries++) {
    const next = pick(EDITS)(after, pick(after));
    if (!isLegal({ ...setting, laws: lenient }, next)) continue;
    after = next;
    edits--;
  }
  const recreatable = percent(40) && !has(api, 'clobber');
  const previewed = percent(50);
  // Only the engine knows what becomes of those that refer to an index of a list.
  for (const type of previewed ? (['parent', 'child'] as const) : (['child'] as const)) {
    if (!shared[type] || !percent(75)) continue;
    before = counted(before, type, (members) => members);
    after = counted(after, type, percent(60) ? shuffle : (members) => members);
  }
  return { ...setting, before, after, recreatable, previewed };
}
