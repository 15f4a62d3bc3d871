/** Reads off the finished stages where they fall short of the gates and batches that were asked for. */
import { nameOf, type Resource } from '../change.js';
import { at, groupBy } from '../graph.js';
import { costText } from '../schedule-wording.js';
import type { PlacedCost } from '../solve/service.js';
import type { Timeline } from '../timeline.js';
import type { Arrangement } from './arrange.js';
import type { Group } from './groups.js';

/** An instance counts in each stage that changes it, and for as long as one of its resources is absent. */
function overfullBatch(
  group: Group,
  changes: readonly number[],
  { tasks }: Timeline,
  stages: Int32Array,
): PlacedCost[] {
  const byResource = groupBy(changes, (node) => tasks[node]?.resource);
  const stagesOf = (resource: Resource): number[] => {
    const nodes = byResource.get(resource) ?? [];
    const own = nodes.map((node) => at(stages, node));
    if (!nodes.some((node) => tasks[node]?.verb === 'delete')) return own;
    return Array.from({ length: Math.max(...own) - Math.min(...own) + 1 }, (_, index) => Math.min(...own) + index);
  };
  const busy = [...group.instances.values()].flatMap((resources) => [...new Set(resources.flatMap(stagesOf))]);
  const [[stage, { length }] = [0, []]] = [...groupBy(busy, (each) => each)].sort((a, b) => b[1].length - a[1].length);
  const node = changes.find((each) => at(stages, each) === stage) ?? changes[0] ?? 0;
  const summary = costText.overBatch(group.name, length, group.size);
  return length > group.size ? [{ kind: 'gap', node, address: tasks[node]?.resource.address ?? '', summary }] : [];
}

/** Each is a gap. One that the engine has as well is only announced; any other needs the user's consent. */
export function shortfallsOf(
  { batched, createFirst }: Arrangement,
  timeline: Timeline,
  stages: Int32Array,
  isGated: (resource: Resource) => boolean,
): PlacedCost[] {
  const creations = new Map(createFirst.map(({ creation, deletion }) => [deletion, creation]));
  const unkept = timeline.tasks.flatMap((task, node): PlacedCost[] => {
    if (task?.verb !== 'delete' || task.added || task.resource.action !== 'replace' || !isGated(task.resource))
      return [];
    const [{ address, pinned }, name, creation] = [task.resource, nameOf(task.resource), creations.get(node)];
    if (creation === undefined)
      return [{ kind: 'gap', node, address, summary: costText.deletesFirst(name), asPlanned: true }];
    const isKept = at(stages, creation) < at(stages, node);
    return isKept ? [] : [{ kind: 'gap', node, address, summary: costText.notKept(name, pinned) }];
  });
  return [...[...batched].flatMap(([group, changes]) => overfullBatch(group, changes, timeline, stages)), ...unkept];
}
