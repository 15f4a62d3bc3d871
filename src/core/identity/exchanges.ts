/** Says whose data will answer to which name, where the plan renames an object to a name that another had. */
import { nameOf, type Resource } from '../change.js';
import type { Findings } from '../hazards.js';
import type { Cost } from '../result.js';
import type { Catalog } from '../rules.js';
import { describeName } from './names.js';

/** `kept` are the addresses whose objects follow their names instead. */
export function exchangesIn({ requirements, timeline }: Findings, catalog: Catalog, kept: ReadonlySet<string>): Cost[] {
  const renamed = new Map<Resource, { former?: Resource; heir?: Resource }>();
  for (const { shape, sure, subject, other } of requirements) {
    if (shape !== 'before' || !sure || !subject.selector.names || !other.selector.names) continue;
    const [former, heir] = [subject.life.resource, other.life.resource];
    if (kept.has(former.address) || kept.has(heir.address)) continue;
    if (heir.action === 'update') renamed.set(heir, { ...renamed.get(heir), former });
    if (former.action === 'update') renamed.set(former, { ...renamed.get(former), heir });
  }
  return [...renamed].flatMap(([resource, { former, heir }]): Cost[] => {
    const [old, fresh] = (['before', 'after'] as const).map((side) => describeName(side, resource, catalog, timeline));
    if (old === undefined || fresh === undefined) return [];
    const target = old === fresh ? 'that name in another scope' : fresh;
    const taken = former === undefined ? '' : `, which ${nameOf(former)} has now`;
    const given = heir === undefined || heir.action === 'update' ? '' : ` A new object, ${nameOf(heir)}, takes ${old}.`;
    const summary = `${nameOf(resource)} is renamed: whatever is stored in or granted to ${old} will answer to ${target}${taken}.${given}`;
    return [{ kind: 'exchange', address: resource.address, summary }];
  });
}
