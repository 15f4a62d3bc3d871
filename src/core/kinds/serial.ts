import type { SerialRule } from '../rules.js';
import type { Span } from '../spans.js';
import { isDeleted, isWritten } from '../timeline.js';
import type { Kind } from './kind.js';
import { scopesOf } from './scopes.js';

/** The operations on an object while it is in the scope, with those that bring it in and take it out. */
function nodesDuring({ life, start, end }: Span): number[] {
  const nodes = [...life.phases.map((phase) => phase.start), life.vanishes ? undefined : life.end];
  const last = end === undefined ? nodes.length : nodes.lastIndexOf(end) + 1 || nodes.length;
  return nodes.slice(nodes.indexOf(start), last).filter((node) => node !== undefined);
}

/** One operation at a time in a scope. */
export const serial: Kind<SerialRule> = {
  silent: false,
  *requirements(rule, timeline) {
    for (const spans of scopesOf(rule.holders, timeline, (life) => isWritten(life) || isDeleted(life))) {
      const nodes = [...new Set(spans.flatMap(nodesDuring))];
      const [subject, other] = [spans[0], spans.at(-1)];
      if (subject === undefined || other === undefined || nodes.length < 2) continue;
      const describe = (): string => `${nodes.length} operations in one scope may run at the same time.`;
      yield { shape: 'apart', rule, sure: spans.every((span) => span.sure), subject, other, nodes, describe };
    }
  },
};
