/** Which spare number disturbs the order of a scope least. */
import { compete, MAX_SCOPE_SIZE, type SpareScope, type Holder, staysAhead } from '../solve/spare-scopes.js';

/** Longer cycles are not played through; any member will do to open them. */
const MAX_PLAYED = 12;
const PENALTY = { misrouted: 1_000_000, mixed: 1000, harmless: 1 };

const shortcuts = new WeakMap<SpareScope, Map<string, number>>();

function nearestFree(scope: SpareScope, from: number, direction: 1 | -1): number | undefined {
  if (scope.spare.kind !== 'number') return undefined;
  const jumps = shortcuts.get(scope) ?? new Map<string, number>();
  shortcuts.set(scope, jumps);
  const passed: number[] = [];
  let value = from + direction;
  // Remembering where each search ended keeps a long run of taken values from being walked again.
  for (; scope.taken.has(String(value)); value = jumps.get(`${direction} ${value}`) ?? value + direction)
    passed.push(value);
  for (const each of passed) jumps.set(`${direction} ${each}`, value);
  return value >= scope.spare.min && value <= scope.spare.max ? value : undefined;
}

/** Free values beside the goal first, then beside the present one. */
export function candidatesFor(holder: Holder, scope: SpareScope): number[] {
  if (scope.spare.kind !== 'number') return [];
  const near = scope.secret ? [] : holder.places.map(({ value }) => value).reverse();
  const values = near.flatMap((value) => [nearestFree(scope, value, 1), nearestFree(scope, value, -1)]);
  if (near.length === 0) values.push(nearestFree(scope, scope.spare.max + 1, -1));
  return [...new Set(values.filter((value) => value !== undefined))];
}

const isExamined = ({ spare, holders }: SpareScope): boolean =>
  spare.kind === 'number' && spare.ordered === true && holders.size <= MAX_SCOPE_SIZE;

/** A value at which the object passes no competitor that it should stay ahead of, or behind, wherever that one is. */
export function harmlessSpare(
  holder: Holder,
  scope: SpareScope,
  chosen: ReadonlyMap<Holder, number>,
): number | undefined {
  const candidates = candidatesFor(holder, scope);
  if (!isExamined(scope)) return candidates[0];
  const others = [...scope.holders.values()].filter((other) => staysAhead(holder, other) || staysAhead(other, holder));
  const keepsClearOf = (value: number, other: Holder): boolean =>
    [...other.places.map((place) => place.value), chosen.get(other)].every(
      (held) => held === undefined || value < held === staysAhead(holder, other),
    );
  return (
    candidates.find((value) => others.every((other) => keepsClearOf(value, other))) ??
    candidates.find((value) => others.every((other) => keepsClearOf(value, other) || !compete(holder, other)))
  );
}

/**
 * Plays a cycle through, the first holder going to the spare value, and scores each moment at which the order is off.
 * Let a go from 10 to 20 and b from 20 to 10, with c at 21 throughout:
 *
 *     a waits at 19     a stays ahead of c, as it is before and after     no penalty
 *     a waits at 22     a stands behind c for two moments                 `misrouted` twice, if they compete
 */
function disturbance(cycle: readonly Holder[], spare: number, bystanders: readonly Holder[]): number {
  const [first, ...rest] = cycle;
  if (first === undefined) return 0;
  const position = new Map<Holder, number>();
  const goalOf = (holder: Holder): number => (cycle.includes(holder) ? holder.course?.goal : holder.course?.old) ?? 0;
  const now = (holder: Holder): number => position.get(holder) ?? holder.course?.old ?? 0;
  let score = 0;
  for (const [mover, value] of [[first, spare] as const, ...rest.map((holder) => [holder, goalOf(holder)] as const)]) {
    position.set(mover, value);
    const sides = { any: new Set<boolean>(), competing: new Set<boolean>() };
    cycle.forEach((a, index) => {
      for (const b of [...cycle.slice(index + 1), ...bystanders]) {
        const before = (a.course?.old ?? 0) < (b.course?.old ?? 0);
        const asBefore = now(a) < now(b) === before;
        if (goalOf(a) < goalOf(b) !== before) {
          sides.any.add(asBefore);
          if (compete(a, b)) sides.competing.add(asBefore);
        } else if (!asBefore) score += compete(a, b) ? PENALTY.misrouted : PENALTY.harmless;
      }
    });
    score += sides.competing.size > 1 ? PENALTY.mixed : sides.any.size > 1 ? PENALTY.harmless : 0;
  }
  return score;
}

/** `cycle` lists the holders so that each waits for the one before it. */
export function bestOpening(
  cycle: readonly Holder[],
  scope: SpareScope,
): { holder: Holder; value: number } | undefined {
  const openings = cycle
    .slice(0, cycle.length > MAX_PLAYED ? 1 : undefined)
    .flatMap((holder, index) => candidatesFor(holder, scope).map((value) => ({ holder, value, index })));
  if (!isExamined(scope)) return openings[0];
  if (cycle.length > MAX_PLAYED) {
    for (const holder of cycle) {
      const value = harmlessSpare(holder, scope, new Map());
      if (value !== undefined) return { holder, value };
    }
    return openings[0];
  }
  const reached = [
    ...openings.map(({ value }) => value),
    ...cycle.flatMap((holder) => holder.places.map(({ value }) => value)),
  ];
  const [low, high] = [Math.min(...reached), Math.max(...reached)];
  const bystanders = [...scope.holders.values()].filter(
    (holder) =>
      holder.course !== undefined && holder.course.old > low && holder.course.old < high && !cycle.includes(holder),
  );
  let best: { holder: Holder; value: number; score: number } | undefined;
  for (const { holder, value, index } of openings) {
    const score = disturbance([...cycle.slice(index), ...cycle.slice(0, index)], value, bystanders);
    if (best === undefined || score < best.score) best = { holder, value, score };
    if (score === 0) break;
  }
  return best;
}
