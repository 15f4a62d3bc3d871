/**
 * An object that serves one owner at a time, and holds no data, can be replaced along with its owner. The old owner
 * then keeps the old object until the new ones stand, where handing the object over would leave a gap.
 */
import type { Change, Resource } from '../change.js';
import { groupBy } from '../graph.js';
import { find } from '../hazards.js';
import { type Catalog, selectorsOf } from '../rules.js';
import type { ScheduleDraft } from '../solve/draft.js';
import { contentsOf } from '../type-facts.js';

/** Whether a rule says that objects of this type may be deleted and created again, and nothing says otherwise. */
export function isDisposable(resource: Resource, catalog: Catalog): boolean {
  const types = [resource.type, resource.nativeType ?? resource.type];
  const selectors = types.flatMap((type) => catalog.rulesFor(type)).flatMap(selectorsOf);
  return (
    selectors.some((each) => each.recreatable && each.types.some((type) => types.includes(type))) &&
    contentsOf(catalog, resource) === undefined &&
    !resource.protected
  );
}

/** The objects that an `exclusive` rule has one owner hand over to another, and that could be replaced instead. */
export function sharedObjectsIn(change: Change, catalog: Catalog): Resource[] {
  const keys = new Set(
    find(change, catalog)
      .standing.filter(({ rule, shape, sure }) => rule.kind === 'exclusive' && shape === 'before' && sure)
      .flatMap(({ subject }) => subject.key.flatMap((value) => (value.kind === 'known' ? value.text : []))),
  );
  if (keys.size === 0) return [];
  const isNamed = ({ before }: Resource): boolean =>
    ['id', 'arn'].some((name) => before?.read([name]).some((value) => value.kind === 'known' && keys.has(value.text)));
  return change.resources.filter(
    (each) => ['keep', 'update'].includes(each.action) && !each.pinned && isNamed(each) && isDisposable(each, catalog),
  );
}

/** Those whose replacement an earlier run has begun by parking the old entry. */
export function begunReplacementsIn({ resources }: Change, catalog: Catalog): Resource[] {
  const parked = new Set(resources.map(({ parkedFrom }) => parkedFrom));
  return resources.filter(
    (each) => each.action === 'create' && parked.has(each.address) && isDisposable(each, catalog),
  );
}

/** The deletes that would end the old path: of the shared objects, of what is replaced with them, and of what names them. */
export function oldPathOf(draft: ScheduleDraft, shared: ReadonlySet<string>, catalog: Catalog): Set<number> {
  if (shared.size === 0) return new Set();
  const { tasks } = draft.timeline;
  const dependencies = draft.edges.filter(({ kind }) => kind === 'dependency');
  const reached = (start: readonly number[], near: 'from' | 'to', far: 'from' | 'to'): number[] => {
    const [nodes, edges] = [new Set(start), groupBy(dependencies, (edge) => edge[near])];
    for (const node of nodes) for (const edge of edges.get(node) ?? []) nodes.add(edge[far]);
    return [...nodes];
  };
  const nodesWith = (verb: string, test: (resource: Resource) => boolean): number[] =>
    tasks.flatMap((task, node) => (task?.verb === verb && test(task.resource) ? [node] : []));

  const creates = nodesWith('create', ({ address }) => shared.has(address));
  const renewed = new Set(reached(creates, 'from', 'to').map((node) => tasks[node]?.resource));
  const halves = nodesWith('delete', (resource) => renewed.has(resource) && isDisposable(resource, catalog));
  const removals = reached(halves, 'to', 'from').filter((node) => tasks[node]?.resource.action === 'delete');
  return new Set([...halves, ...removals]);
}
