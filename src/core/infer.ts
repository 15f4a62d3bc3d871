/** Rules for types that the catalog does not know, drawn from what the plan itself shows. */
import type { Action, Change, Resource } from './change.js';
import { groupBy } from './graph.js';
import { IMPORTED_TWIN } from './kinds/twins.js';
import type { Catalog, Rule, Selector } from './rules.js';
import { isBranch } from './trees.js';

const selector = (types: readonly string[], key: readonly string[], scope: readonly string[] = []): Selector => ({
  types,
  key: key.map((path) => ({ from: [path] })),
  scope: scope.map((path) => ({ from: [path] })),
});

/** The provider's own word for what identifies the object, or else the attributes that its id is made of. */
function identifyingAttributes({ identity, before }: Resource): string[] {
  if (before === undefined) return [];
  const textOf = (name: string): string | undefined => {
    const [value, extra] = before.read([name]);
    return value?.kind === 'known' && extra === undefined ? value.text : undefined;
  };
  const declared = identity?.filter((name) => name !== 'id' && textOf(name) !== undefined) ?? [];
  if (declared.length > 0 && !identity?.includes('id')) return declared;

  const id = textOf('id');
  const tree = before.tree();
  if (id === undefined || typeof tree !== 'object' || tree === null) return [];
  const names = Object.keys(tree).filter((name) => name !== 'id');
  const spelling = (piece: string): string | undefined =>
    textOf('name') === piece ? 'name' : names.find((name) => textOf(name) === piece);
  const whole = spelling(id);
  const pieces = whole === undefined ? id.split(/[/:,|]/).map(spelling) : [whole];
  return pieces.every((name) => name !== undefined) ? pieces : ['id'];
}

/** Whether some rule says which key an object of this type holds. */
export function hasKeyRule({ type, nativeType = type }: Resource, catalog: Catalog): boolean {
  return [type, nativeType].some((name) =>
    catalog.rulesFor(name).some((rule) => 'holders' in rule && rule.kind !== 'serial' && rule.kind !== 'quota'),
  );
}

/** What usually says where a name counts. */
const PARENT = /_id$|Id$|^(account|folder|group|location|namespace|organization|parent|project|workspace|zone)$/;

/** Most APIs that make up an id still take each name only once. */
function byName({ type, before }: Resource): Selector | undefined {
  const name = ['name', 'display_name'].find((each) => before?.read([each])[0]?.kind === 'known');
  const tree = before?.tree();
  if (name === undefined || !isBranch(tree)) return undefined;
  const parents = Object.keys(tree).filter((each) => PARENT.test(each));
  return selector([type], [name], ['provider.region', ...parents]);
}

export function inferIdentities(changed: readonly Resource[], catalog: Catalog): Rule[] {
  if (!changed.some(({ action }) => action === 'delete' || action === 'replace')) return [];
  return [...groupBy(changed, ({ type }) => type)].flatMap(([type, resources]): Rule[] => {
    const first = (...actions: Action[]): Resource | undefined =>
      resources.find(({ action }) => actions.includes(action));
    const sample = first('delete', 'replace');
    if (sample === undefined || !first('create', 'replace') || hasKeyRule(sample, catalog)) return [];
    const key = identifyingAttributes(sample);
    const isServerMade = key.length === 0 || key[0] === 'id';
    // Where the catalog knows the type and gives it no key, its names are most likely free.
    const mayGuess = isServerMade && first('delete') && first('create') && catalog.rulesFor(type).length === 0;
    const guessed = mayGuess ? byName(sample) : undefined;
    if (guessed === undefined && key.length === 0) return [];
    return [
      {
        id: 'inferred-identity',
        kind: 'unique',
        inferred: true,
        fact: guessed
          ? `No rule covers ${type}, but many APIs take a name only once.`
          : `No rule covers ${type}, but the plan shows that ${key.join(' and ')} identifies one.`,
        error: 'a conflict, or none while the object is lost',
        holders: [guessed ?? selector([type], key, ['provider.region'])],
      },
    ];
  });
}

/** An import and a delete of one id are about one object, whether or not a rule knows the type. */
export function twinRules(change: Change, catalog: Catalog): Rule[] {
  const imported = new Set(change.resources.filter(({ importing }) => importing).map(({ type }) => type));
  return [...imported].flatMap((type): Rule[] => {
    const own = catalog.rulesFor(type);
    const holderUnder = (kind: Rule['kind']): Selector | undefined =>
      own
        .flatMap((rule) => (rule.kind === kind && !rule.possible && 'holders' in rule ? rule.holders : []))
        .find(({ types }) => types.includes(type));
    if (catalog.isInert(type) || holderUnder('clobber') !== undefined) return [];
    // An id may be a mere name, which counts only within the scope that a rule knows for the type.
    const { scope = [], settings = catalog.settingsOf?.(type) } = holderUnder('unique') ?? {};
    return [
      {
        id: IMPORTED_TWIN,
        kind: 'clobber',
        fact: 'Deleting an entry deletes its object, even one that the same plan imports at another address.',
        holders: [{ ...selector([type], ['id']), scope, settings, names: true }],
      },
    ];
  });
}
