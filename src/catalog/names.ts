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

export function describePart({ from, template }: Part): string {
  const pieces = template?.map((piece) => (typeof piece === 'string' ? piece : `{${describePart(piece)}}`));
  return pieces?.join('') ?? from.join(' or ');
}

export function rangeOf({ range }: Selector): Part[] {
  return range === undefined ? [] : 'cidr' in range ? [range.cidr] : [range.from, range.to];
}

/** Every part that a selector reads. Its conditions count as parts. */
export function partsOf(selector: Selector): Part[] {
  const { scope, key, owner, when = [] } = selector;
  const conditions = when.map(({ path }) => ({ from: [path] }));
  return [...scope, ...key, ...(owner ? [owner] : []), ...rangeOf(selector), ...conditions];
}
