/** Random choices read from a tape of numbers, which fast-check can seed and shrink. Zeros give the plainest choice. */
import fc from 'fast-check';

export const tapes = fc.noBias(fc.array(fc.nat(9999), { minLength: 400, maxLength: 400 }));

export type Choices = ReturnType<typeof choicesFrom>;

export function choicesFrom(tape: readonly number[]) {
  let position = 0;
  const below = (bound: number) => (tape[position++ % tape.length] as number) % bound;
  const pick = <T>(items: readonly T[]) => items[below(items.length)] as T;
  return {
    below,
    pick,
    percent: (share: number) => below(100) >= 100 - share,
    shuffle<T>(items: readonly T[]) {
      const left = [...items];
      return items.flatMap(() => left.splice(below(left.length), 1));
    },
  };
}

export const choicesFor = (seed: number) => choicesFrom(fc.sample(tapes, { seed, numRuns: 1 })[0] as number[]);
