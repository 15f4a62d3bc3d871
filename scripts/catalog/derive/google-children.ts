/** Each Google type with the type under whose URL its own lies. */
import type { SelectorSource } from '../../../src/catalog/format.js';
import type { Candidate, Context } from './context.js';
import { docsPage, isMadeOfArguments, partIn } from './google-keys.js';
import { linking } from './links.js';
import { variablesOf } from './sources/google-source.js';
import type { GoogleDefinition } from './sources/magic-modules.js';
import { brief, slug } from './write.js';

/** A URL without the names of its variables. */
export const shapeOf = (url: string): string => url.replace(/\{\{%?\w+\}\}/g, '*');

export function googleChildren(definitions: readonly GoogleDefinition[], context: Context): Candidate[] {
  const placed = definitions.flatMap(({ type, product, url }) =>
    url !== undefined && isMadeOfArguments(context, type, url) ? [{ type, product, url }] : [],
  );
  return placed.flatMap((parent) => {
    const depth = variablesOf(parent.url).length;
    const selector = ({ type, url }: typeof parent): SelectorSource => {
      const parts = variablesOf(url).map((name) => partIn(url, name));
      return { type, scope: brief(parts.slice(0, depth - 1)), key: parts[depth - 1] };
    };
    const children = placed
      .filter(
        ({ product, url }) =>
          product === parent.product && shapeOf(url).replace(/\/[^/]+\/\*$/, '') === shapeOf(parent.url),
      )
      .map(selector);
    const shared = { source: docsPage(parent.type), place: 'global', target: selector(parent) };
    const nested = `What lies under a ${parent.type} cannot outlive it: the delete takes it along, or is refused.`;
    const exists = `A ${parent.type} must exist before anything is made under it.`;
    return [
      ...linking(
        { id: `${slug(parent.type)}-nested`, kind: 'lost-child', certainty: 'possible', fact: nested, ...shared },
        children,
      ),
      ...linking({ id: `${slug(parent.type)}-parent-exists`, kind: 'missing', fact: exists, ...shared }, children),
    ].map((rule) => ({ rule, from: 'magic-modules' as const }));
  });
}
