/** Which objects a delete could take along although no rule says so, and which delete is to blame when one has gone. */
import type { Resource, Tree } from './change.js';
import { groupBy } from './graph.js';
import { isBranch, isList } from './trees.js';

/** An object that the state holds and the API no longer has. */
export interface Vanished {
  readonly address: string;
  readonly type: string;
  /** Null when nothing ties it to any delete. */
  readonly cause: LikelyCause | null;
}

export interface LikelyCause {
  /** The object with which it went: one that the run deleted, or another that has vanished. */
  readonly address: string;
  readonly type: string;
  /** `parent`: it names that object, or depends on it. `twin`: both entries may have stood for one object. */
  readonly relation: 'parent' | 'twin';
  /** The attribute of the cause, and the attribute of the vanished object in which its value stands. */
  readonly key: { readonly own: string; readonly named: string; readonly whole: boolean } | null;
}

interface Text {
  /** The attribute's path, without list indexes. */
  readonly path: string;
  readonly text: string;
  readonly words: readonly string[];
}

/** The attributes by which objects are commonly referred to. */
const NAME = /^(metadata\.)?(id|name|arn|path|url|self_?link|email|accessor)$/i;

/** A deeper path may hold a key of the user's own map, which is neither a rule's business nor fit to print. */
const isPlainPath = (path: string): boolean => /^(metadata\.)?\w+$/.test(path);

function textsIn(tree: Tree | undefined, path = ''): Text[] {
  if (isList(tree)) return tree.flatMap((item) => textsIn(item, path));
  if (isBranch(tree))
    return Object.entries(tree).flatMap(([name, item]) => textsIn(item, path === '' ? name : `${path}.${name}`));
  const words = typeof tree === 'string' ? tree.toLowerCase().match(/[\p{L}\p{N}_-]+/gu) : null;
  return words === null ? [] : [{ path, text: String(tree), words }];
}

/** Its id and the like, and whatever its id ends in, as a bucket's does in `bucket`. An argument comes before the id. */
function namesOf({ before, after }: Resource): Text[] {
  const texts = textsIn((before ?? after)?.tree());
  const id = texts.find(({ path }) => path === 'id')?.text;
  return texts
    .filter(({ path, text }) => NAME.test(path) || (!path.includes('.') && id?.endsWith(text) === true))
    .sort((a, b) => Number(a.path === 'id') - Number(b.path === 'id'));
}

type Name = Text & { readonly of: Resource };

interface Mention {
  readonly name: Name;
  readonly own: Text;
  readonly whole: boolean;
}

/** Each text of the resource in which a name stands as whole words, the closest fit first. */
function mentionsIn(resource: Resource, byLastWord: ReadonlyMap<unknown, readonly Name[]>): Mention[] {
  const mentions = textsIn((resource.after ?? resource.before)?.tree()).flatMap((own) =>
    own.words.flatMap((word, end) =>
      (byLastWord.get(word) ?? [])
        .filter(({ words }) => words.every((each, at) => own.words[end + 1 - words.length + at] === each))
        .map((name) => ({ name, own, whole: own.words.length === name.words.length })),
    ),
  );
  const rank = ({ whole, own }: Mention): number => (whole ? 0 : 2) + Number(own.path === 'id');
  return mentions.sort((a, b) => rank(a) - rank(b));
}

const blockAddressOf = (address: string): string => address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, '');
const providerOf = ({ type }: Resource): string => type.split(/[_:]/, 1)[0] ?? '';

/** For each of `survivors` that one of `gone` could have taken along directly, the likeliest one. */
export function tiesTo(gone: readonly Resource[], survivors: readonly Resource[]): Map<Resource, LikelyCause> {
  const names = gone.flatMap((of) => namesOf(of).map((name) => ({ ...name, of })));
  const byLastWord = groupBy(names, ({ words }) => words.at(-1));
  const byBlock = new Map(gone.map((each) => [blockAddressOf(each.address), each]));
  const byType = new Map(gone.map((each) => [each.type, each]));
  const ties = new Map<Resource, LikelyCause>();
  for (const resource of survivors) {
    const references = [resource.referencesAfter, resource.referencesBefore].flatMap((each) => each?.blocks ?? []);
    const mentions = mentionsIn(resource, byLastWord).filter(
      ({ name }) => providerOf(name.of) === providerOf(resource),
    );
    const mention = mentions.find(({ name }) => references.includes(blockAddressOf(name.of.address))) ?? mentions[0];
    const isWritten = resource.action !== 'keep';
    const cause =
      mention?.name.of ??
      references.map((block) => byBlock.get(blockAddressOf(block))).find(Boolean) ??
      (isWritten ? byType.get(resource.type) : undefined);
    if (cause === undefined) continue;
    // Two of one type that have a name in the same attribute, or that nothing else ties.
    const isTwin = cause.type === resource.type && mention?.own.path === mention?.name.path;
    ties.set(resource, {
      address: cause.address,
      type: cause.type,
      relation: isTwin ? 'twin' : 'parent',
      key:
        mention && isPlainPath(mention.own.path)
          ? { own: mention.name.path, named: mention.own.path, whole: mention.whole }
          : null,
    });
  }
  return ties;
}

/**
 * Those of `survivors` that could go with `gone`, directly or with one that could, each with the likeliest cause:
 *
 *     deleted      database   name "shop"
 *     first round  schema     database = "shop"      names the database
 *     next round   function   schema = "orders"      names the schema
 */
export function suspectsOf(gone: readonly Resource[], survivors: readonly Resource[]): Map<Resource, LikelyCause> {
  const suspects = new Map<Resource, LikelyCause>();
  for (let [last, left] = [gone, survivors]; last.length > 0;) {
    const ties = tiesTo(last, left);
    ties.forEach((cause, resource) => suspects.set(resource, cause));
    [last, left] = [[...ties.keys()], left.filter((resource) => !ties.has(resource))];
  }
  return suspects;
}
