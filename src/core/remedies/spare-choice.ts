/** Which spare number disturbs the order of a scope least. */
import { compete, MAX_ROSTER, type Roster, type Seat, staysAhead } from '../solve/roster.js';

/** Longer cycles are not played through; any member will do to open them. */
const MAX_PLAYED = 12;
const PENALTY = { misrouted: 1_000_000, mixed: 1000, harmless: 1 };

const shortcuts = new WeakMap<Roster, Map<string, number>>();

function nearestFree(roster: Roster, from: number, direction: 1 | -1): number | undefined {
  if (roster.spare.kind !== 'number') return undefined;
  const jumps = shortcuts.get(roster) ?? new Map<string, number>();
  shortcuts.set(roster, jumps);
  const passed: number[] = [];
  let value = from + direction;
  // Remembering where each search ended keeps a long run of taken values from being walked again.
  for (; roster.taken.has(String(value)); value = jumps.get(`${direction} ${value}`) ?? value + direction)
    passed.push(value);
  for (const each of passed) jumps.set(`${direction} ${each}`, value);
  return value >= roster.spare.min && value <= roster.spare.max ? value : undefined;
}

/** Free values beside the goal first, then beside the present one. */
export function candidatesFor(seat: Seat, roster: Roster): number[] {
  if (roster.spare.kind !== 'number') return [];
  const near = roster.secret ? [] : seat.places.map(({ value }) => value).reverse();
  const values = near.flatMap((value) => [nearestFree(roster, value, 1), nearestFree(roster, value, -1)]);
  if (near.length === 0) values.push(nearestFree(roster, roster.spare.max + 1, -1));
  return [...new Set(values.filter((value) => value !== undefined))];
}

const isExamined = ({ spare, seats }: Roster): boolean =>
  spare.kind === 'number' && spare.ordered === true && seats.size <= MAX_ROSTER;

/** A value at which the object passes no competitor that it should stay ahead of, or behind, wherever that one is. */
export function harmlessSpare(seat: Seat, roster: Roster, chosen: ReadonlyMap<Seat, number>): number | undefined {
  const candidates = candidatesFor(seat, roster);
  if (!isExamined(roster)) return candidates[0];
  const others = [...roster.seats.values()].filter((other) => staysAhead(seat, other) || staysAhead(other, seat));
  const keepsClearOf = (value: number, other: Seat): boolean =>
    [...other.places.map((place) => place.value), chosen.get(other)].every(
      (held) => held === undefined || value < held === staysAhead(seat, other),
    );
  return (
    candidates.find((value) => others.every((other) => keepsClearOf(value, other))) ??
    candidates.find((value) => others.every((other) => keepsClearOf(value, other) || !compete(seat, other)))
  );
}

/** Plays a cycle through, the first seat going to the spare value, and scores each moment at which the order is off. */
function disturbance(cycle: readonly Seat[], spare: number, bystanders: readonly Seat[]): number {
  const [first, ...rest] = cycle;
  if (first === undefined) return 0;
  const position = new Map<Seat, number>();
  const goalOf = (seat: Seat): number => (cycle.includes(seat) ? seat.course?.goal : seat.course?.old) ?? 0;
  const now = (seat: Seat): number => position.get(seat) ?? seat.course?.old ?? 0;
  let score = 0;
  for (const [mover, value] of [[first, spare] as const, ...rest.map((seat) => [seat, goalOf(seat)] as const)]) {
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

/** `cycle` lists the seats so that each waits for the one before it. */
export function bestOpening(cycle: readonly Seat[], roster: Roster): { seat: Seat; value: number } | undefined {
  const openings = cycle
    .slice(0, cycle.length > MAX_PLAYED ? 1 : undefined)
    .flatMap((seat, index) => candidatesFor(seat, roster).map((value) => ({ seat, value, index })));
  if (!isExamined(roster)) return openings[0];
  if (cycle.length > MAX_PLAYED) {
    for (const seat of cycle) {
      const value = harmlessSpare(seat, roster, new Map());
      if (value !== undefined) return { seat, value };
    }
    return openings[0];
  }
  const reached = [
    ...openings.map(({ value }) => value),
    ...cycle.flatMap((seat) => seat.places.map(({ value }) => value)),
  ];
  const [low, high] = [Math.min(...reached), Math.max(...reached)];
  const bystanders = [...roster.seats.values()].filter(
    (seat) => seat.course !== undefined && seat.course.old > low && seat.course.old < high && !cycle.includes(seat),
  );
  let best: { seat: Seat; value: number; score: number } | undefined;
  for (const { seat, value, index } of openings) {
    const score = disturbance([...cycle.slice(index), ...cycle.slice(0, index)], value, bystanders);
    if (best === undefined || score < best.score) best = { seat, value, score };
    if (score === 0) break;
  }
  return best;
}
