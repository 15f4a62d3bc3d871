/** Compares what the program asks of an object with what an existing one has. */
import { type Resource, type Tree, UNKNOWN } from '../change.js';
import { follow, pathOf } from '../parts.js';
import { partsOf, pathsOf, type Selector } from '../rules.js';
import type { Timeline } from '../timeline.js';
import { departure, isBlank, isBranch, isUnset, type Tolerance } from '../trees.js';
import type { Value } from '../values.js';

/** The objects that are taken to be kept so far. A value that comes from one of them is no longer unknown. */
export class KeptObjects {
  private readonly texts = new Set<string>();
  private unread: Resource[] = [];

  constructor(readonly timeline: Timeline) {}

  add(from: Resource, to: Resource): void {
    if (from.before === undefined) return;
    this.timeline.inherited.set(to.address, from.before);
    this.unread.push(from);
  }

  /** Whether the text is an attribute of one of them, such as its id. */
  has(text: string): boolean {
    for (const { before } of this.unread)
      for (const value of before?.read(['*']) ?? []) if (value.kind === 'known') this.texts.add(value.text);
    this.unread = [];
    return this.texts.has(text);
  }

  /** The values at a path that the plan shows as unknown, without those that the server fills in. */
  resolve({ after }: Resource, path: readonly string[]): Value[] {
    return (after?.read(path) ?? [])
      .filter(({ kind }) => kind !== 'default')
      .flatMap((value) => follow(value, this.timeline))
      .map((value) =>
        value.kind === 'fresh' && this.timeline.inherited.has(value.address) ? { kind: 'opaque' } : value,
      );
  }
}

export function fieldsOf(tree: Tree | undefined): Readonly<Record<string, Tree>> {
  return isBranch(tree) ? tree : {};
}

/** The planned values of an update repeat what the server gave the object that is at the address now. */
export function isCarriedOver(resource: Resource, name: string): boolean {
  if (resource.action !== 'update' || resource.touched?.includes(name) === true) return false;
  return name === 'id' || resource.declares?.(name) === false;
}

/**
 * - `equal`: every argument is.
 * - `by reference`: so they are once the kept objects' ids are put in.
 * - `as far as known`: some come from an expression that the plan hides, where the old object has a kept object's
 *   id; or the block leaves out an argument that the old object has, perhaps as the server's default.
 */
export type Likeness = 'equal' | 'by reference' | 'as far as known';

/** Whether the program asks of `to` exactly what `from` has. Undefined if not. */
export function likenessOf(from: Resource, to: Resource, kept: KeptObjects): Likeness | undefined {
  const { before } = from;
  if (before === undefined || to.after === undefined) return undefined;
  if (from.type !== to.type || from.nativeType !== to.nativeType) return undefined;
  let likeness: Likeness = 'equal';
  const tolerate: Tolerance = (wanted, present, path) => {
    if (isCarriedOver(to, path[0] ?? '')) return true;
    if (wanted !== UNKNOWN) {
      if (!isBlank(wanted) || isUnset(present)) return isBlank(wanted);
      likeness = 'as far as known';
      return to.action === 'create' && to.declares?.(path[0] ?? '') === false;
    }
    const held = before.read(path).flatMap((value) => (value.kind === 'known' ? value.text : []));
    return kept.resolve(to, path).every((value) => {
      if (value.kind === 'opaque') {
        likeness = 'as far as known';
        return held.some((text) => kept.has(text));
      }
      if (likeness === 'equal') likeness = 'by reference';
      return value.kind === 'known' && held.includes(value.text);
    });
  };
  return departure(to.after.tree(), before.tree(), tolerate) === undefined ? likeness : undefined;
}

/** The top-level attributes that selectors read. Where their keys are equal, these differ at most in spelling. */
export function keyArguments(selectors: readonly Selector[]): Set<string> {
  const parts = selectors.flatMap((selector) => partsOf({ ...selector, when: [] }));
  return new Set(parts.flatMap(pathsOf).map((path) => pathOf(path)[0] ?? ''));
}

/** The same attributes as they are called in a resource's own values. A user's rule may name them either way. */
export const nativeNames = (resource: Resource, attributes: Iterable<string>): Set<string> =>
  new Set([...attributes].flatMap((name) => [name, resource.nativeName?.(name) ?? name]));

const topLevel = (paths: readonly string[] = []): string[] => paths.map((path) => pathOf(path)[0] ?? '');

/** The arguments in which the block at `to` departs from the old object, or may. */
export function differingArguments(from: Resource, to: Resource): string[] {
  const [old, fresh] = [fieldsOf(from.before?.tree()), fieldsOf(to.after?.tree())];
  const tolerate: Tolerance = (wanted, present, path) =>
    wanted === UNKNOWN
      ? to.after?.read(path).every(({ kind }) => kind === 'default') === true
      : isUnset(wanted) && isUnset(present);
  const differing = [...new Set([...Object.keys(fresh), ...Object.keys(old)])].filter(
    (name) => name !== 'id' && departure(fresh[name], old[name], tolerate, [name]) !== undefined,
  );
  return [...new Set([...differing, ...topLevel(to.writeOnly)])];
}

/** The arguments to which the plan gave a value that an object with the values `reached` does not have. */
export function unreachedArguments(planned: Resource, reached: Tree | undefined): string[] {
  const [wanted, present] = [fieldsOf(planned.after?.tree()), fieldsOf(reached)];
  const isIgnored = (name: string): boolean => planned.ignored?.some((each) => each === name || each === '*') === true;
  const tolerate: Tolerance = (expected, found, [name = '']) =>
    expected === UNKNOWN ||
    found === UNKNOWN ||
    (isUnset(expected) && isUnset(found)) ||
    (isBlank(expected) && !isIgnored(name));
  if (planned.action === 'keep') return [];
  const written = planned.action === 'update' ? (planned.touched ?? Object.keys(wanted)) : Object.keys(wanted);
  return written.filter((name) => departure(wanted[name], present[name], tolerate, [name]) !== undefined);
}

/** A create would send these. An object that is kept has whatever it was given last, and no plan can show what that is. */
export const unsentArguments = ({ action, writeOnly }: Resource): string[] =>
  action === 'create' || action === 'replace' ? topLevel(writeOnly) : [];
