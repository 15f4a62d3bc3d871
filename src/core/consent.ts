/** What a result needs the user to accept before it may run. The reports and the refusal both read this. */
import type { Destroyed } from './data-loss.js';
import { matchesPattern } from './patterns.js';
import type { Cost, Result } from './result.js';

/** What the user has accepted. No consent implies another. */
export interface Consents {
  readonly allowGap?: boolean | undefined;
  readonly allowReplace?: boolean | undefined;
  /** Addresses of objects that may be destroyed, in which `*` stands for any text. */
  readonly allowDataLoss?: readonly string[] | undefined;
  /** With `data-loss` among these, every destroyed object must be named, and not only those that a remedy destroys. */
  readonly failOn?: readonly string[] | undefined;
}

export interface MissingConsents {
  readonly gap: boolean;
  readonly replace: boolean;
  readonly dataLoss: readonly Destroyed[];
}

/** A wildcard that stands in a pipeline for good must not undo `protect`, so a protected object is named in full. */
function isAllowed({ address, name, protected: isProtected }: Destroyed, patterns: readonly string[]): boolean {
  return patterns.some((pattern) =>
    [address, name].some((each) => (isProtected ? pattern === each : matchesPattern(pattern, each))),
  );
}

export function needsConsent(cost: Cost): boolean {
  return cost.kind === 'gap' ? !cost.asPlanned : cost.kind === 'replace' || cost.kind === 'data-loss';
}

export function missingConsents(
  { schedule, destroyed }: Result,
  { allowGap = false, allowReplace = false, allowDataLoss = [], failOn = [] }: Consents = {},
): MissingConsents {
  const kinds = new Set(schedule?.stages.flatMap(({ costs }) => costs.filter(needsConsent).map(({ kind }) => kind)));
  const guarded = destroyed.filter((each) => each.byRemedy !== null || each.protected || failOn.includes('data-loss'));
  return {
    gap: kinds.has('gap') && !allowGap,
    replace: kinds.has('replace') && !allowReplace,
    dataLoss: guarded.filter((each) => !isAllowed(each, allowDataLoss)),
  };
}
