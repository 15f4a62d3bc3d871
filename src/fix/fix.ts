/** Plans the project, and finds the source change that lets the plain engine apply it. Writes nothing. */
import type { Change } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Result } from '../core/result.js';
import { openAdviser } from '../engines/advice.js';
import { catalogFor, withEngine, type ProjectOptions } from '../run/project.js';
import { review } from '../run/review.js';
import { type Advice, advise } from './advise.js';
import { keepingsOf } from './kept.js';
import { maskFor, type Mask } from './mask.js';
import { type SearchResult, searchFixes } from './search.js';

/** `result` is the check of the program as it stands. */
export type FixResult = { readonly result: Result } & (
  | { readonly kind: 'safe' }
  | { readonly kind: 'edits'; readonly outcome: SearchResult; readonly mask: Mask }
  | { readonly kind: 'advice'; readonly advice: readonly Advice[] }
);

export async function findFix(options: ProjectOptions, progress: (text: string) => void): Promise<FixResult> {
  const catalog = await catalogFor(options);
  return withEngine({ ...options, command: 'plan' }, async ({ planner, directory }) => {
    const planned = await planner.plan(() => undefined);
    refuseInterrupted(planned.change);
    const checked = await review(planner, planned.change, catalog, { keepRenamed: true });
    const { change, result } = checked;
    if (planner.editor === undefined) {
      const advice = advise(checked, catalog, openAdviser(directory));
      return advice.length === 0 ? { kind: 'safe', result } : { kind: 'advice', result, advice };
    }
    if (result.hazards.length === 0 && keepingsOf(checked).length === 0) return { kind: 'safe', result };
    const outcome = await searchFixes(checked, catalog, await planner.editor(change), progress);
    return { kind: 'edits', result, outcome, mask: maskFor(change) };
  });
}

export function refuseInterrupted({ resources }: Change): void {
  if (resources.every(({ parkedRank }) => parkedRank === undefined)) return;
  throw new SafeorderError(
    'An interrupted run has left entries parked, so this plan is not the one that your change makes.',
    'Finish it with `safeorder apply`, or put the entries back with `safeorder abort`.',
  );
}
