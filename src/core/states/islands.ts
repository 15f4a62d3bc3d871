/**
 * Only a short cut. A hundred accounts may have the same names, and the rules would compare each object with its 99
 * namesakes just to find it elsewhere. So connections that may meet are put on one island, and the island's number is
 * added to each rule's scope, on which the objects are hashed.
 */
import { components, groupBy } from '../graph.js';
import { memoized } from '../lazy.js';
import type { Place } from '../places.js';
import { type Catalog, pathsOf, type Rule, type Selector, selectorsOf } from '../rules.js';
import { DEFAULT, known, type Value } from '../values.js';
import { type PlaceEvidence, relationOf } from './evidence.js';
import type { Premise } from './shared-places.js';

/** Read as a setting of the provider. No real one has such a name. */
export const ISLAND = '(island)';

export function islandReader({ connections }: PlaceEvidence, premise: Premise): (own: Place | undefined) => Value {
  const all = [...connections.values()];
  // Variants of a provider, as google and google-beta, manage the same types.
  const families = groupBy(all.entries(), ([, { configuration }]) => configuration.provider.split('-')[0]);
  const links = [...families.values()].flatMap((family) =>
    family.flatMap(([from, a]) =>
      family.flatMap(([to, b]) => {
        const relation = relationOf(a, b, true);
        return a.state === b.state || relation === 'same' || (relation === 'unknown' && premise === 'assumed')
          ? [{ from, to }]
          : [];
      }),
    ),
  );
  const numbers = components(all.length, links);
  const islands = new Map(all.map(({ configuration }, index) => [configuration, known(String(numbers[index]))]));
  return (own) => (own?.[0] && islands.get(own[0])) ?? DEFAULT;
}

/** A key that all accounts share, or that objects of several providers do, meets across islands. */
function staysOnIsland({ settings, scope }: Selector): boolean {
  if (settings === undefined || settings.neutral.includes('*')) return false;
  return settings.credentials.length > 0 || scope.flatMap(pathsOf).some((path) => path.startsWith('provider.'));
}

export function withIslands(catalog: Catalog): Catalog {
  const scoped = (selector: Selector): Selector => ({
    ...selector,
    scope: [...selector.scope, { from: [`provider.${ISLAND}`] }],
  });
  const rules = new Map<Rule, Rule>();
  const onIslands = (rule: Rule): Rule => {
    if (!selectorsOf(rule).every(staysOnIsland)) return rule;
    if (!('holders' in rule)) return { ...rule, target: scoped(rule.target), referrers: rule.referrers.map(scoped) };
    const holders = rule.holders.map(scoped);
    return 'inline' in rule && rule.inline
      ? { ...rule, holders, inline: rule.inline.map(scoped) }
      : { ...rule, holders };
  };
  return {
    ...catalog,
    rulesFor: memoized((type) =>
      catalog.rulesFor(type).map((rule) => {
        if (!rules.has(rule)) rules.set(rule, onIslands(rule));
        return rules.get(rule) as Rule;
      }),
    ),
  };
}
