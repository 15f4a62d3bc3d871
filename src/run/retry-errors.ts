/** Which of an engine's errors mean only that the API is catching up. */
import type { Change, Resource } from '../core/change.js';
import { matchesPattern } from '../core/patterns.js';
import type { Catalog, Retry } from '../core/rules.js';
import type { EngineFailure } from '../engines/failure.js';

const typesOf = (resources: readonly Resource[]): string[] => [
  ...new Set(resources.flatMap(({ type, nativeType }) => [type, nativeType ?? type])),
];

const changedIn = ({ resources }: Change): Resource[] =>
  resources.filter(({ action }) => action !== 'keep' && action !== 'forget');

/** An engine wraps long lines, and draws a bar before each. */
const says = (text: string, { error }: Retry): boolean =>
  matchesPattern(`*${error.replaceAll('…', '*')}*`, text.replace(/[\s│]+/g, ' '));

/**
 * How many seconds to keep trying, if every one of the errors will pass. A rule's `retry` covers the errors of its own
 * types in the plan that `failed`. A type's covers any resource's, once the `approved` change has touched that type: a
 * service that is "not enabled" is worth waiting for only if this run has enabled one.
 */
export function patienceFor(
  { errors }: EngineFailure,
  failed: Change,
  approved: Change,
  catalog: Catalog,
): number | undefined {
  const changed = changedIn(failed);
  const lags = typesOf(changedIn(approved))
    .flatMap((type) => catalog.factsFor?.(type) ?? [])
    .flatMap(({ retry }) => retry ?? []);
  const limits = errors.map(({ text, address }) => {
    // The engine names no resource in the error of a delete that has no configuration.
    const named = changed.filter((resource) => resource.address === address);
    const suspects =
      named.length > 0 ? named : changed.filter(({ action }) => action === 'delete' || action === 'replace');
    const own = typesOf(suspects).flatMap((type) => catalog.rulesFor(type).flatMap(({ retry }) => retry ?? []));
    return Math.max(0, ...[...own, ...lags].filter((retry) => says(text, retry)).map(({ seconds }) => seconds));
  });
  return limits.length === 0 || limits.includes(0) ? undefined : Math.min(...limits);
}
