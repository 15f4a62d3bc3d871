/** An update that moves a holder to another scope, where the provider writes the new scope and never clears the old. */
import { nameOf } from '../change.js';
import { idOf } from '../identity/upsert.js';
import type { ClaimRule } from '../rules.js';
import { describeKey, matches, peersOf, type Span, spansOfAll } from '../spans.js';
import type { Timeline } from '../timeline.js';
import { compare, identityOf } from '../values.js';
import type { Requirement } from './kind.js';

const isElsewhere = (old: Span, fresh: Span): boolean =>
  old.scope.some((cell, index) => {
    const other = fresh.scope[index];
    return cell !== undefined && other !== undefined && compare(cell, other) === 'different';
  });

export function* leftBehind(rule: ClaimRule, timeline: Timeline): Generator<Requirement> {
  const spans = spansOfAll(rule.holders, timeline);
  const leaving = spans.filter(({ start, end }) => start === undefined && timeline.verbAt(end) === 'update');
  if (leaving.length === 0) return;
  const lasting = spans.filter(({ end }) => end === undefined);
  const stillHeld = new Set([...matches(peersOf(leaving), peersOf(lasting))].flatMap(([own]) => own));
  const arrivals = new Map(lasting.map((span) => [span.start, span]));
  // Nothing stays in an object that is itself deleted.
  const deleted = new Set<string | undefined>(
    timeline.tasks.flatMap((task) => (task?.verb === 'delete' ? idOf(task.resource) : [])),
  );
  for (const subject of leaving) {
    const other = arrivals.get(subject.end);
    if (subject.end === undefined || other === undefined || stillHeld.has(subject)) continue;
    if (
      !isElsewhere(subject, other) ||
      subject.scope.some((cell) => cell !== undefined && deleted.has(identityOf(cell)))
    )
      continue;
    const describe = (): string =>
      `The update of ${nameOf(subject.life.resource)} leaves ${describeKey(subject)} where it was, with nothing to manage it.`;
    const sure = subject.sure && other.sure;
    yield { shape: 'never', leftBehind: true, rule, subject, other, sure, nodes: [subject.end], describe };
  }
}
