import { type Tree, UNKNOWN } from './change.js';

type Branch = { readonly [name: string]: Tree };

export const isList = (tree: Tree | undefined): tree is readonly Tree[] => Array.isArray(tree);
export const isBranch = (tree: Tree | undefined): tree is Branch =>
  typeof tree === 'object' && tree !== null && !isList(tree);

export const childOf = (tree: Tree | undefined, name: string): Tree | undefined =>
  isBranch(tree) && Object.hasOwn(tree, name) ? tree[name] : undefined;

/** Providers write "not set" in many ways, and not always the same one for the same object. */
export function isBlank(tree: Tree | undefined): boolean {
  if (isList(tree)) return tree.length === 0;
  if (isBranch(tree)) return Object.keys(tree).length === 0;
  return tree === undefined || tree === null || tree === '';
}

export const isUnset = (tree: Tree | undefined): boolean => isBlank(tree) || tree === false || tree === 0;

/** Decides a place where the two trees are not plainly equal. `path` has no list indexes. */
export type Tolerance = (expected: Tree | undefined, actual: Tree | undefined, path: readonly string[]) => boolean;

function hasUnknown(tree: Tree | undefined): boolean {
  return tree === UNKNOWN || ((isList(tree) || isBranch(tree)) && Object.values<Tree>(tree).some(hasUnknown));
}

/**
 * A set's members are sorted by value, so they change places once an unknown in them is known. Each expected member
 * needs an actual one of its own:
 *
 *     expected [(unknown), "a"], actual ["a", "b"]     the unknown takes "a", gives it up to "a", and takes "b"
 */
function pairsOff(expected: readonly Tree[], actual: readonly Tree[], agree: (a: Tree, b: Tree) => boolean): boolean {
  const partner = new Map<number, Tree>();
  const place = (item: Tree, tried: Set<number>): boolean =>
    actual.some((candidate, index) => {
      if (tried.has(index) || !agree(item, candidate)) return false;
      tried.add(index);
      if (partner.has(index) && !place(partner.get(index) ?? null, tried)) return false;
      partner.set(index, item);
      return true;
    });
  return expected.every((item) => place(item, new Set()));
}

/** The path of the first place where `actual` departs from `expected`, or undefined if there is none. */
export function departure(
  expected: Tree | undefined,
  actual: Tree | undefined,
  tolerate: Tolerance,
  path: readonly string[] = [],
): readonly string[] | undefined {
  if ((expected === actual && expected !== UNKNOWN) || (isBlank(expected) && isBlank(actual))) return undefined;
  if (isBranch(expected) && isBranch(actual)) {
    for (const name of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
      const found = departure(childOf(expected, name), childOf(actual, name), tolerate, [...path, name]);
      if (found !== undefined) return found;
    }
    return undefined;
  }
  if (isList(expected) && isList(actual) && expected.length === actual.length) {
    const compare = (a: Tree, b: Tree | undefined): readonly string[] | undefined => departure(a, b, tolerate, path);
    const found = expected.map((item, index) => compare(item, actual[index])).find((each) => each !== undefined);
    if (found === undefined) return undefined;
    const mayShuffle = hasUnknown(expected) || actual.some((item) => tolerate(null, item, path));
    return mayShuffle && pairsOff(expected, actual, (a, b) => compare(a, b) === undefined) ? undefined : found;
  }
  return tolerate(expected, actual, path) ? undefined : path;
}
