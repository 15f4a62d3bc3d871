import type { KindName, Rule } from '../rules.js';
import { clobber } from './clobber.js';
import { exclusive } from './exclusive.js';
import { found } from './found.js';
import { inUse } from './in-use.js';
import type { Kind } from './kind.js';
import { lostChild } from './lost-child.js';
import { missing } from './missing.js';
import { overlap } from './overlap.js';
import { quota } from './quota.js';
import { serial } from './serial.js';
import { unique } from './unique.js';

const KINDS: { readonly [K in KindName]: Kind<Rule & { readonly kind: K }> } = {
  unique,
  clobber,
  'in-use': inUse,
  exclusive,
  overlap,
  quota,
  'lost-child': lostChild,
  missing,
  serial,
};

export function kindOf(rule: Rule): Kind<Rule> {
  return 'found' in rule ? found : KINDS[rule.kind];
}
