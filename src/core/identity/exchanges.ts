/** Says whose data will answer to which name, where the plan renames an object to a name that another had. */
import { nameOf, type Resource } from '../change.js';
import type { HazardScan } from '../hazards.js';
import type { Cost } from '../result.js';
import type { Catalog } from '../rules.js';
import { describeName } from './names.js';

/** `kept` are the addresses whose objects follow their names instead. */
export function exchangesIn(
  { requirements, timeline }: HazardScan,
  catalog: Catalog,
  kept: ReadonlySet<string>,
): Cost[] {
  const renamed = new Map<Resource, { former?: Resource; successor?: Resource }>();
  for (const { shape, sure, subject, other } of requirements) {
    if (shape !== 'before' || !sure || !subject.selector.names || !other.selector.names) continue;
    const [former, successor] = [subject.life.resource, other.life.resource];
    if (kept.has(former.address) || kept.has(successor.address)) continue;
    if (successor.action === 'update') renamed.set(successor, { ...renamed.get(successor), former });
    if (former.action === 'update') renamed.set(former, { ...renamed.get(former), successor });
  }
  return [...renamed].flatMap(([resource, { former, successor }]): Cost[] => {
    const [old, fresh] = (['before', 'after'] as const).map((side) => describeName(side, resource, catalog, timeline));
    if (old === undefined || fresh === undefined) return [];
    const target = old === fresh ? 'that name in another scope' : fresh;
    const taken = former === undefined ? '' : `, which ${nameOf(former)} has now`;
    const given =
      successor === undefined || successor.action === 'update'
        ? ''
        : ` A new object, ${nameOf(successor)}, takes ${old}.`;
    const summary = `${nameOf(resource)} is renamed: whatever is stored in or granted to ${old} will answer to ${target}${taken}.${given}`;
    return [{ kind: 'exchange', address: resource.address, summary }];
  });
}
