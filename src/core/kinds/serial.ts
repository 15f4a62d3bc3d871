import type { SerialRule } from '../rules.js';
import type { Span } from '../spans.js';
import { isChanged, type Timeline } from '../timeline.js';
import type { Kind } from './kind.js';
import { scopesOf } from './scopes.js';

/** The operations on an object while it is in the scope, with those that bring it in and take it out. */
function nodesDuring({ life, start, end, selector }: Span, timeline: Timeline): number[] {
  const nodes = [...life.phases.map((phase) => phase.start), life.vanishes ? undefined : life.end];
  const last = end === undefined ? nodes.length : nodes.lastIndexOf(end) + 1 || nodes.length;
  const counts = (node: number): boolean => selector.during?.some((verb) => verb === timeline.verbAt(node)) ?? true;
  return nodes.slice(nodes.indexOf(start), last).filter((node): node is number => node !== undefined && counts(node));
}

/** One operation at a time in a scope. */
export const serial: Kind<SerialRule> = {
  silent: false,
  *requirements(rule, timeline) {
    for (const scope of scopesOf(rule.holders, timeline, isChanged)) {
      const busy = scope.filter((span) => nodesDuring(span, timeline).length > 0);
      const unlocked = busy.filter(({ selector }) => !selector.locked);
      const locked = unlocked.length === 0 ? [] : busy.filter(({ selector }) => selector.locked);
      for (const spans of locked.length === 0 ? [unlocked] : locked.map((span) => [...unlocked, span])) {
        const nodes = [...new Set(spans.flatMap((span) => nodesDuring(span, timeline)))];
        const [subject, other] = [spans[0], spans.at(-1)];
        if (subject === undefined || other === undefined || nodes.length < 2) continue;
        const describe = (): string => `${nodes.length} operations in one scope may run at the same time.`;
        yield { shape: 'apart', rule, sure: spans.every((span) => span.sure), subject, other, nodes, describe };
      }
    }
  },
};
