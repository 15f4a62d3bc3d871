/** Which rollout each resource of a change belongs to, and which instances change in batches. */
import type { Change, Resource } from '../change.js';
import { groupBy } from '../graph.js';
import { matchesPattern } from '../patterns.js';
import { batchSize, hasGate, type Rollout } from './settings.js';

/** The instances of one resource or module. */
export interface Group {
  readonly name: string;
  readonly rollout: Rollout;
  /** How many instances may change at a time. */
  readonly size: number;
  /** Each instance's resources, changed or not, in the order of the instances' names. */
  readonly instances: ReadonlyMap<string, readonly Resource[]>;
}

export interface Coverage {
  /** Undefined for a resource with neither gate nor batches. */
  readonly rolloutOf: (resource: Resource) => Rollout | undefined;
  /** Those in which something changes. */
  readonly groups: readonly Group[];
}

export const isChanged = ({ action }: Resource): boolean => action !== 'keep' && action !== 'forget';

/** A parked entry goes by the name that it had. */
export function covers({ address: pattern }: Rollout, { address, label, parkedFrom, remainderOf }: Resource): boolean {
  const names = [
    parkedFrom ?? remainderOf ?? address,
    ...(label === undefined ? [] : [label.replace(/ \([\w ]+\)$/, '')]),
  ];
  return names.some((name) => matchesPattern(pattern, name, { within: true }));
}

/** A module with one instance, as `count` gives when it is a switch, is no group; the resources in it may be. */
function groupsIn(resources: readonly Resource[], rollout: Rollout): Group[] {
  const levels = resources.flatMap(({ instanceOf = [] }) => instanceOf);
  const counts = new Map(
    [...groupBy(levels, ({ group }) => group)].map(([group, own]) => [
      group,
      new Set(own.map(({ instance }) => instance)).size,
    ]),
  );
  const members = resources.flatMap((resource) => {
    const level = resource.instanceOf?.find(({ group }) => (counts.get(group) ?? 0) > 1);
    return level === undefined ? [] : [{ ...level, resource }];
  });
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...groupBy(members, ({ group }) => group)]
    .filter(([, own]) => own.some(({ resource }) => isChanged(resource)))
    .map(([name, own]): Group => {
      const sorted = own.toSorted((a, b) => compare(a.instance, b.instance));
      const byInstance = [...groupBy(sorted, ({ instance }) => instance)];
      const instances = new Map(byInstance.map(([instance, each]) => [instance, each.map(({ resource }) => resource)]));
      return { name, rollout, size: batchSize(rollout, instances.size), instances };
    });
}

export function coverageOf({ resources }: Change, rollouts: readonly Rollout[]): Coverage {
  const rolloutOf = (resource: Resource): Rollout | undefined => {
    const first = rollouts.find((rollout) => covers(rollout, resource));
    return first !== undefined && (hasGate(first) || first.batch !== undefined) ? first : undefined;
  };
  const current = resources.filter(({ parkedRank, remainderOf }) => parkedRank === undefined && !remainderOf);
  const groups = [...groupBy(current, rolloutOf)].flatMap(([rollout, own]) =>
    rollout?.batch === undefined ? [] : groupsIn(own, rollout),
  );
  return { rolloutOf, groups };
}
