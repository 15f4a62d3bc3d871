/** Tells a run's own writes from someone else's. No lock is held between two engine commands, so the state must show it. */
import { scryptSync } from 'node:crypto';
import { SafeorderError } from '../core/errors.js';
import type { Footprint, StateEntry, StateStore, StateVersion, StoredState } from '../engines/ports.js';

type Keys = Pick<StateStore, 'keyOf'>;

const otherWriter = (): SafeorderError =>
  new SafeorderError(
    'Someone else has changed the state since the last step, so the run has stopped.',
    'Once they are done, run the same command again.',
  );

export const isSameVersion = (a: StateVersion | undefined, b: StateVersion | undefined): boolean =>
  a?.lineage === b?.lineage && a?.serial === b?.serial;

export function requireSameVersion(expected: StateVersion | undefined, present: StateVersion | undefined): void {
  if (!isSameVersion(expected, present)) throw otherWriter();
}

/** Where a write that has failed, or was cut off, may or may not have had its effect. */
export const reachOf = ({ moves, touched }: Footprint): string[] => [
  ...touched,
  ...moves.flatMap(({ from, to }) => [from, to]),
];

function entriesBeside(
  state: StoredState | undefined,
  addresses: readonly string[],
  keys: Keys,
): Map<string, StateEntry> {
  const entries = new Map(state?.entries());
  for (const address of addresses) entries.delete(keys.keyOf(address));
  return entries;
}

/** A newer provider drops the attributes that it no longer has, so only those that are still there count. */
function agree(later: StateEntry, earlier: StateEntry | undefined): boolean {
  if (earlier === undefined) return false;
  return (
    later.schema !== earlier.schema ||
    [...later.values].every(([path, text]) => (earlier.values.get(path) ?? '') === text)
  );
}

/** The serial cannot tell one write from two, since an engine raises it as often as it likes. The entries can. */
export function requireOwnWriteAlone(
  before: StoredState | undefined,
  after: StoredState | undefined,
  footprint: Footprint,
  keys: Keys,
): void {
  if (before !== undefined && before.lineage !== after?.lineage) throw otherWriter();
  const expected = new Map(before?.entries());
  const moved = footprint.moves.map(({ from, to }) => [keys.keyOf(to), expected.get(keys.keyOf(from))] as const);
  for (const { from } of footprint.moves) expected.delete(keys.keyOf(from));
  for (const [key, entry] of moved) if (entry !== undefined) expected.set(key, entry);
  for (const address of footprint.touched) expected.delete(keys.keyOf(address));
  const found = entriesBeside(after, footprint.touched, keys);
  if (found.size !== expected.size || [...found].some(([key, entry]) => !agree(entry, expected.get(key))))
    throw otherWriter();
}

/** A spare value differs from the one before it, so an entry that is as it was has been written back by someone else. */
export function requireChanged(
  before: StoredState | undefined,
  after: StoredState | undefined,
  addresses: readonly string[],
  keys: Keys,
): void {
  for (const key of addresses.map((address) => keys.keyOf(address))) {
    const [earlier, later] = [before?.entries().get(key), after?.entries().get(key)];
    if (later !== undefined && later.schema === earlier?.schema && agree(later, earlier)) throw otherWriter();
  }
}

/** The entries hold secrets, so what is stored of them is a salted, slow hash. */
export function digestBeside(state: StoredState, addresses: readonly string[], salt: string, keys: Keys): string {
  const lines = [...entriesBeside(state, addresses, keys)].map(([key, { values }]) =>
    JSON.stringify([key, [...values].filter(([, text]) => text !== '').sort()]),
  );
  return scryptSync(lines.sort().join('\n'), salt, 16, { cost: 2 ** 12 }).toString('hex');
}
