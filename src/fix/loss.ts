/**
 * A plain apply that fails may be all that saves an object. An edit that lets its delete through would stay in the
 * source and ask nobody again, so `fix` leaves such a hazard to `apply`, which asks for the object by name.
 */
import { nameOf } from '../core/change.js';
import { missingConsents } from '../core/consent.js';
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import { contentsOf } from '../core/type-facts.js';
import { consentFlags } from '../report/flags.js';
import type { Checked } from './candidates.js';

export interface LossWarning {
  /** Such as "db.main, with its data". */
  readonly what: string;
  /** What `apply` needs in order to destroy it. Nothing if it finds another way, or leaves the engine's order. */
  readonly flags: readonly string[];
}

/** Tells what any edit of order against a hazard would destroy. */
export function lossFinder({ change, result }: Checked, catalog: Catalog): (hazard: Hazard) => LossWarning | undefined {
  const byAddress = new Map(change.resources.map((resource) => [resource.address, resource]));
  const guarded = new Set(result.destroyed.filter((each) => each.protected).map(({ address }) => address));
  const { dataLoss } = missingConsents(result);
  return ({ kind, failingOrder }) => {
    // The plain engine deletes the parent whatever is edited; the edit only brings the child back.
    if (kind === 'lost-child') return undefined;
    for (const { verb, address } of failingOrder) {
      const resource = verb === 'delete' ? byAddress.get(address) : undefined;
      if (resource === undefined) continue;
      const flags = consentFlags({
        gap: false,
        replace: false,
        dataLoss: dataLoss.filter((each) => each.address === address),
      });
      const contents = contentsOf(catalog, resource);
      if (contents !== undefined) return { flags, what: `${nameOf(resource)}, with its ${contents}` };
      if (guarded.has(address)) return { flags, what: `${nameOf(resource)}, which is listed under protect` };
    }
    return undefined;
  };
}
