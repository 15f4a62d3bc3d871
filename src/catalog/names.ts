import { type Part, type Rule, type Selector, selectorsOf } from '../core/rules.js';

export function typesOf(rule: Rule): string[] {
  return [...new Set(selectorsOf(rule).flatMap(({ types }) => types))];
}

export function covers(rule: Rule, type: string): boolean {
  return selectorsOf(rule).some(({ types }) => types.includes(type));
}

export function pathsOf(part: Part): string[] {
  return [...part.from, ...(part.template ?? []).flatMap((piece) => (typeof piece === 'string' ? [] : pathsOf(piece)))];
}

/** Every part that a selector reads. Its conditions count as parts. */
export function partsOf({ scope, key, owner, range, when = [] }: Selector): Part[] {
  const bounds = range === undefined ? [] : 'cidr' in range ? [range.cidr] : [range.from, range.to];
  return [...scope, ...key, ...(owner ? [owner] : []), ...bounds, ...when.map(({ path }) => ({ from: [path] }))];
}
