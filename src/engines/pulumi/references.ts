import { OPAQUE, type Value } from '../../core/values.js';
import { fieldOf, stringsOf } from '../json.js';
import type { Entry } from './entries.js';
import type { Hidden } from './properties.js';
import { fold, singular, snakeCase } from './spelling.js';

const IDENTIFIER = /(?:^|_)(arn|id)s?$/;

/** Whether a property is named after a type, as `vpcSecurityGroupIds` is after `SecurityGroup`. */
function isNamedAfter(stem: string, token: string): boolean {
  const kind = singular(fold(token.slice(token.lastIndexOf(':') + 1)));
  return stem !== '' && singular(fold(stem)).endsWith(kind);
}

/**
 * What an unknown input is. Pulumi records which resources each top-level property draws on, but not which of their
 * outputs, nor what the program makes of them. So it counts as a new object's id only when its name says that it is one.
 */
export function explainUnknown(entry: Entry, hidden: Hidden, byUrn: ReadonlyMap<string, Entry>): readonly Value[] {
  if (hidden.rest.length > 0) return [OPAQUE];
  const sources = stringsOf(fieldOf(entry.goal?.propertyDependencies, hidden.property))
    .flatMap((urn) => byUrn.get(urn) ?? [])
    .filter((source) => source.managed && source.action !== 'keep');
  const leaf = snakeCase(hidden.leaf);
  const identifier = IDENTIFIER.exec(leaf)?.[1];
  const named = sources.filter((source) => isNamedAfter(leaf.replace(IDENTIFIER, ''), source.type));
  // `targetId: interpolate`${x.id}-a`` is the resource's own name, and `zoneId: zone.id` is not. A helper that makes
  // up values has no object behind it for an id to name.
  const objects = sources.filter((source) => !/^(random|time|command|tls):/.test(source.type));
  const candidates = named.length > 0 ? named : identifier !== undefined ? objects : [];
  const made = candidates.filter((source) => source.action !== 'update');
  if (made.length === 0 || (named.length === 0 && made.length < sources.length)) return [OPAQUE];
  if (made.length > 1 && !(hidden.listed && named.length > 0)) return [OPAQUE];
  return made.map(({ address }) => ({ kind: 'fresh', address, attribute: identifier ?? 'id' }));
}
