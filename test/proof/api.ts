/** A tiny remote API that enforces each kind of rule by its own code. It knows nothing of safeorder. */

export type Type = 'parent' | 'child';
export type Values = Readonly<Record<string, string | number>>;

/** Claims count within a `zone`. Links run from a child's `parent` to a parent's id or name. */
export type Law =
  | { readonly kind: 'unique'; readonly type: Type; readonly key: 'name' | 'priority'; readonly spare: boolean }
  | { readonly kind: 'clobber'; readonly continuous: boolean }
  | { readonly kind: 'quota'; readonly type: Type; readonly limit: number }
  | { readonly kind: 'serial'; readonly type: Type }
  | { readonly kind: 'exclusive' | 'overlap' | 'in-use' | 'missing' | 'lost-child' };

export interface Api {
  readonly laws: readonly Law[];
  readonly linkBy: 'id' | 'name';
}

export interface Remote {
  readonly id: string;
  readonly type: Type;
  readonly values: Values;
  /** What has been stored in the object. No plan sees it; an update and an upsert keep it. */
  readonly mark?: string | undefined;
}

export type World = readonly Remote[];

/** What a provider sends: the object as the state has it, and as it should be. */
export interface Call {
  readonly old?: Remote | undefined;
  readonly goal?: Remote | undefined;
}

export const has = ({ laws }: Api, kind: Law['kind']) => laws.some((law) => law.kind === kind);

const neighbours = (a: Remote, b: Remote) => a.type === b.type && a.values.zone === b.values.zone;
const names = (api: Api, child: Remote, parent: Remote) =>
  parent.type === 'parent' && child.values.parent === (api.linkBy === 'id' ? parent.id : parent.values.name);

/** Such an object has no id of its own: calls find it by its name. */
const isUpsert = (api: Api, { type }: Remote) => type === 'child' && has(api, 'clobber');

export function find(api: Api, world: World, wanted: Remote) {
  return world.find((each) =>
    isUpsert(api, wanted) ? neighbours(each, wanted) && each.values.name === wanted.values.name : each.id === wanted.id,
  );
}

function refusal(law: Law, object: Remote, others: World): boolean {
  const rivals = others.filter((other) => neighbours(object, other)).map(({ values }) => values);
  const { values, type } = object;
  if (type !== ('type' in law ? law.type : 'child')) return false;
  switch (law.kind) {
    case 'unique':
      return rivals.some((rival) => rival[law.key] === values[law.key]);
    case 'exclusive':
      return rivals.some((rival) => rival.disk === values.disk && rival.owner !== values.owner);
    case 'overlap':
      return rivals.some(
        (rival) => Number(rival.low) <= Number(values.high) && Number(values.low) <= Number(rival.high),
      );
    case 'quota':
      return rivals.length >= law.limit;
    default:
      return false;
  }
}

/** The world after a call, or the error. */
export function send(api: Api, world: World, { old, goal }: Call): World | string {
  const present = old && find(api, world, old);
  let others = world.filter((each) => each !== present);
  if (goal === undefined) {
    const children = present === undefined ? [] : others.filter((each) => names(api, each, present));
    if (has(api, 'in-use') && children.length > 0) return 'in-use';
    return has(api, 'lost-child') ? others.filter((each) => !children.includes(each)) : others;
  }
  if (old !== undefined && present === undefined) return 'not found';
  const overwritten = isUpsert(api, goal) ? find(api, others, goal) : undefined;
  others = others.filter((each) => each !== overwritten);
  const repointed = goal.values.parent !== undefined && goal.values.parent !== present?.values.parent;
  if (has(api, 'missing') && repointed && !others.some((each) => names(api, goal, each))) return 'missing';
  return (
    api.laws.find((law) => refusal(law, goal, others))?.kind ?? [
      ...others,
      { ...goal, mark: (present ?? overwritten)?.mark },
    ]
  );
}

/** Whether the API refuses these two calls while both are under way. */
export function collide(api: Api, a: Call, b: Call): boolean {
  const objects = ({ old, goal }: Call) => [old, goal].filter((each) => each !== undefined);
  return api.laws.some(
    (law) =>
      law.kind === 'serial' && objects(a).some((x) => x.type === law.type && objects(b).some((y) => neighbours(x, y))),
  );
}
