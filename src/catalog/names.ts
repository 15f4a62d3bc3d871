import { type Part, type Rule, selectorsOf } from '../core/rules.js';

export function typesOf(rule: Rule): string[] {
  return [...new Set(selectorsOf(rule).flatMap(({ types }) => types))];
}

export function covers(rule: Rule, type: string): boolean {
  return selectorsOf(rule).some(({ types }) => types.includes(type));
}

export function describePart({ from, template }: Part): string {
  const pieces = template?.map((piece) => (typeof piece === 'string' ? piece : `{${describePart(piece)}}`));
  return pieces?.join('') ?? from.join(' or ');
}
