/** Which old entry stands for the object that a plan imports. */
import type { Resource } from './change.js';
import { groupBy } from './graph.js';
import { idOf } from './identity/upsert.js';
import { departure } from './trees.js';

/** Two readings of one object differ only in what an import cannot read, and so leaves blank or at its default. */
export function readAlike(old: Resource, imported: Resource): boolean {
  const isUnread = (found: unknown): boolean => typeof found !== 'string' || found === '';
  return departure(imported.before?.tree(), old.before?.tree(), isUnread) === undefined;
}

/** The forgotten entries whose objects are imported again. What becomes of such an object is the import's to say. */
export function forgottenForImports(resources: readonly Resource[]): Set<Resource> {
  const imports = groupBy(
    resources.filter(({ importing }) => importing !== undefined),
    idOf,
  );
  imports.delete('');
  const isImported = (old: Resource): boolean =>
    imports.get(idOf(old))?.some((each) => each.type === old.type || readAlike(old, each)) === true;
  return new Set(resources.filter((each) => each.action === 'forget' && isImported(each)));
}
