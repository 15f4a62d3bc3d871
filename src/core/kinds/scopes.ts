import { groupBy } from '../graph.js';
import { type Cell, tokenOf, tokenOfPlace } from '../readings.js';
import type { Selector } from '../rules.js';
import { compareProviders, type Span, spansOfAll } from '../spans.js';
import type { Life, Timeline } from '../timeline.js';
import { identityOf } from '../values.js';

/** Objects count together only where their provider configurations surely lead to one place. */
function byProvider(spans: Span[]): Span[][] {
  const samples: Span[] = [];
  const sampleOf = new Map<string, Span>();
  const groups = groupBy(spans, (span) => {
    const token = tokenOfPlace(span.at);
    const sample = sampleOf.get(token) ?? samples.find((each) => compareProviders(each, span) === 'same') ?? span;
    if (sample === span) samples.push(span);
    sampleOf.set(token, sample);
    return sample;
  });
  return [...groups.values()];
}

/** The objects of each scope, for the kinds that count. An object whose scope is a plain unknown is in none. */
export function scopesOf(
  selectors: readonly Selector[],
  timeline: Timeline,
  wanted?: (life: Life) => boolean,
): Span[][] {
  const cellsOf = (span: Span): Cell[] => [...span.scope, ...span.key];
  const spans = spansOfAll(selectors, timeline, wanted);
  const scopes = [...groupBy(spans, (span) => span.slot).values()];
  const isVague = (cell: Cell): boolean => cell === undefined || cell.kind === 'default' || cell.kind === 'opaque';

  // A scope that the server fills in does not set an object apart from those that already have one.
  const merged = new Map<Span[], Span[]>();
  const vagueness = (scope: Span[]): number => (scope[0] ? cellsOf(scope[0]).filter(isVague).length : 0);
  const least = scopes.reduce((lowest, scope) => Math.min(lowest, vagueness(scope)), Infinity);
  for (const scope of scopes) {
    const cells = scope[0] ? cellsOf(scope[0]) : [];
    const fits = (other: Span[]): boolean =>
      vagueness(other) < vagueness(scope) &&
      other[0] !== undefined &&
      cellsOf(other[0]).every(
        (cell, index) => cells[index]?.kind === 'default' || tokenOf(cell) === tokenOf(cells[index]),
      );
    if (cells.some((cell) => cell !== undefined && cell.kind !== 'default' && identityOf(cell) === undefined)) continue;
    const homes = vagueness(scope) > least && cells.some((cell) => cell?.kind === 'default') ? scopes.filter(fits) : [];
    for (const home of homes.length > 0 ? homes : [scope]) merged.set(home, merged.get(home)?.concat(scope) ?? scope);
  }
  return [...merged.values()].flatMap(byProvider);
}
