/** Whether an attribute looks as if it named another object, judged by words alone. */
import type { Resource, Tree } from './change.js';
import { memoized } from './lazy.js';
import { pathOf } from './parts.js';
import { isBranch, isList } from './trees.js';

/** People put names here for other people, or for their own programs. No API follows them. */
export const FREE_TEXT = /^(tags|tags_?all|\w*labels|\w*annotations|description|comment|environment|env|triggers)$/i;

/** What stands after a kind of object, as in `role_name`. */
const SUFFIXES = new Set(['name', 'id', 'arn', 'ref', 'link', 'self', 'url', 'uri', 'slug', 'identifier']);
/** So many kinds end in these that the word before has to agree too: a resource group is no security group. */
const GENERIC = new Set(['group', 'policy', 'rule', 'set', 'key', 'config', 'configuration', 'profile', 'account']);

const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/(?<=ss)es$|(?<![su])s$/, '');

const wordsOf = memoized((name): readonly string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => word !== '' && !/^v\d/.test(word))
    .map(singular),
);

export const providerOfType = (type: string): string | undefined => wordsOf(type)[0];

/** The last word of a type, such as `role`. */
export const nounOf = (type: string): string => wordsOf(type).at(-1) ?? '';

/** The words that say what an attribute holds: `secret` for `secret_ref.name`, and `service role` for `service_role_arn`. */
export function subjectOf(path: readonly string[]): readonly string[] {
  for (const name of path.slice(-2).reverse()) {
    const words = wordsOf(name);
    const last = words.findLastIndex((word) => !SUFFIXES.has(word));
    if (last >= 0) return words.slice(0, last + 1);
  }
  return [];
}

export function speaksOf(subject: readonly string[], type: string): boolean {
  const [noun, before] = [subject.at(-1), subject.at(-2)];
  return noun === nounOf(type) && (!GENERIC.has(noun) || before === undefined || wordsOf(type).includes(before));
}

/** The name that a value gives, and what kind of object it says that is, if it is a path such as `…:role/deploy`. */
export function lastSegmentOf(
  text: string,
): { readonly name: string; readonly subject: readonly string[] } | undefined {
  const [, kind, name] = /^(?:\S*[/:])?([A-Za-z-]+)[/:]([^\s/:]+)$/.exec(text.length > 512 ? '' : text) ?? [];
  return kind === undefined || name === undefined ? undefined : { name, subject: wordsOf(kind) };
}

/** The attributes in which an object of this type may have its own name. */
export function nameAttributesOf({ type }: Resource): string[] {
  const noun = nounOf(type);
  return ['name', `${noun}_name`, `${noun}_id`, noun, 'metadata.name'];
}

/** The API may not take a new object beside the old one that it replaces, unless it surely has another name. */
export function mayClash(target: Resource): boolean {
  const isRenamed = (path: string): boolean => {
    const [[old], [fresh]] = [target.before?.read(pathOf(path)) ?? [], target.after?.read(pathOf(path)) ?? []];
    return (
      old?.kind === 'known' &&
      (fresh?.kind === 'known' ? fresh.text !== old.text : path === 'name' && fresh?.kind === 'default')
    );
  };
  return target.action === 'replace' && !nameAttributesOf(target).some(isRenamed);
}

/** Calls `visit` with each text or number of a tree that is not free text. `path` has no list indexes, and is reused. */
export function eachText(
  tree: Tree,
  visit: (text: string, path: readonly string[]) => void,
  path: string[] = [],
): void {
  if (typeof tree === 'string' || typeof tree === 'number') {
    if (tree !== '') visit(String(tree), path);
  } else if (isList(tree)) {
    for (const item of tree) eachText(item, visit, path);
  } else if (isBranch(tree)) {
    for (const name in tree) {
      const child = tree[name] ?? null;
      if (child === null || FREE_TEXT.test(name)) continue;
      path.push(name);
      eachText(child, visit, path);
      path.pop();
    }
  }
}
