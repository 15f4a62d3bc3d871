import { createHash } from 'node:crypto';

export type Random = ReturnType<typeof seeded>;

export function seeded(seed: string) {
  let draws = 0;
  const fraction = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number) => Math.floor(fraction() * limit);
  return {
    below,
    chance: (probability: number) => fraction() < probability,
    /** Undefined for an empty list. */
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)],
    weighted<Name extends string>(weights: Readonly<Record<Name, number>>): Name {
      const names = Object.entries<number>(weights).flatMap(([name, weight]) => Array(weight).fill(name));
      return names[below(names.length)];
    },
  };
}
