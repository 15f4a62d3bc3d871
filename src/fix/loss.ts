/**
 * A plain apply that fails may be all that saves an object. An edit that lets its delete through would stay in the
 * source and ask nobody again, so `fix` leaves such a hazard to `apply`, which asks for the object by name.
 */
import { nameOf } from '../core/change.js';
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import { contentsOf } from '../core/type-facts.js';
import type { Checked } from './candidates.js';

export interface Loss {
  readonly address: string;
  /** Such as "db.main, with its data". */
  readonly what: string;
}

/** Tells what any edit of order against a hazard would destroy. */
export function lossFinder({ change, result }: Checked, catalog: Catalog): (hazard: Hazard) => Loss | undefined {
  const byAddress = new Map(change.resources.map((resource) => [resource.address, resource]));
  const guarded = new Set(result.destroyed.filter((each) => each.protected).map(({ address }) => address));
  return ({ kind, failingOrder }) => {
    // The plain engine deletes the parent whatever is edited; the edit only brings the child back.
    if (kind === 'lost-child') return undefined;
    for (const { verb, address } of failingOrder) {
      const resource = verb === 'delete' ? byAddress.get(address) : undefined;
      if (resource === undefined) continue;
      const contents = contentsOf(catalog, resource);
      if (contents !== undefined) return { address, what: `${nameOf(resource)}, with its ${contents}` };
      if (guarded.has(address)) return { address, what: `${nameOf(resource)}, which is listed under protect` };
    }
    return undefined;
  };
}
