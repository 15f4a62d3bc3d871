/** Plans the project, and finds the source change that lets the plain engine apply it. Writes nothing. */
import { analyze } from '../core/analyze.js';
import type { Change } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Result } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Engine } from '../engines/ports.js';
import { catalogFor, withEngine, type ProjectOptions } from '../run/project.js';
import { review } from '../run/review.js';
import type { Advice } from './advise.js';
import { maskFor, type Mask } from './mask.js';
import type { Outcome } from './search.js';

export type Finding =
  | { readonly kind: 'safe'; readonly result: Result }
  | { readonly kind: 'edits'; readonly outcome: Outcome; readonly mask: Mask }
  | { readonly kind: 'advice'; readonly advice: readonly Advice[] };

export async function findFix(options: ProjectOptions, progress: (text: string) => void): Promise<Finding> {
  const catalog = await catalogFor(options);
  return withEngine({ ...options, command: 'plan' }, async (engine) => {
    const planned = await engine.planner.plan(() => undefined);
    refuseInterrupted(planned.change);
    const first = analyze(planned.change, catalog);
    if (first.hazards.length === 0) return { kind: 'safe', result: first };
    if (engine.planner.editor === undefined) return adviceFor(engine, planned.change, catalog);

    const change = await engine.planner.withExactOrder(planned.change);
    const result = analyze(change, catalog);
    if (result.hazards.length === 0) return { kind: 'safe', result };
    const { searchFixes } = await import('./search.js');
    return {
      kind: 'edits',
      mask: maskFor(change),
      outcome: await searchFixes({ change, result }, catalog, await engine.planner.editor(change), progress),
    };
  });
}

function refuseInterrupted({ resources }: Change): void {
  if (resources.every(({ parkedRank }) => parkedRank === undefined)) return;
  throw new SafeorderError(
    'An interrupted run has left entries parked, so this plan is not the one that your change makes.',
    'Finish it with `safeorder apply`, or put the entries back with `safeorder abort`.',
  );
}

async function adviceFor(engine: Engine, planned: Change, catalog: Catalog): Promise<Finding> {
  const [{ openAdviser }, { advise }] = await Promise.all([import('../engines/advice.js'), import('./advise.js')]);
  const checked = await review(engine.planner, planned, catalog);
  if (checked.result.hazards.length === 0) return { kind: 'safe', result: checked.result };
  return { kind: 'advice', advice: advise(checked, catalog, openAdviser(engine.directory)) };
}
