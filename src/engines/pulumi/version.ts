export const OLDEST_FOR_STAGES = '3.125';
export const STALE_DEPENDENCIES_MENDED = '3.131';
export const ANY_NAME_ALLOWED = '3.158';

/** What differs between Pulumi's versions. */
export interface Version {
  readonly runsStages: boolean;
  /** A targeted run fails when a resource that it leaves alone still depends on an entry that the program has dropped. */
  readonly tripsOnStaleDependencies: boolean;
  /** `state rename` takes more than letters, digits and `_.-/`. */
  readonly renamesToAnyName: boolean;
}

/** Reads the output of `pulumi version`. */
export function versionOf(text: string): Version | undefined {
  const number = /^v?(\d+\.\d+)\./m.exec(text)?.[1];
  if (number === undefined) return undefined;
  const atLeast = (other: string): boolean => number.localeCompare(other, 'en', { numeric: true }) >= 0;
  return {
    runsStages: atLeast(OLDEST_FOR_STAGES),
    tripsOnStaleDependencies: !atLeast(STALE_DEPENDENCIES_MENDED),
    renamesToAnyName: atLeast(ANY_NAME_ALLOWED),
  };
}
