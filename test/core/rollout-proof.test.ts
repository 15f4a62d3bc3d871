/** Gates and batches on the random changes of test/proof, judged by its search over every order. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { missingConsents } from '../../src/core/consent.js';
import type { Result } from '../../src/core/result.js';
import { review } from '../../src/run/review.js';
import { analyzeRollout } from '../../src/run/rollout.js';
import { checkScenario, previewer } from '../proof/check-scenario.js';
import { choicesFrom, tapes } from '../proof/choices.js';
import type { State } from '../proof/engine.js';
import { misplacedMark } from '../proof/marks.js';
import { randomScenario, stateOf } from '../proof/scenario.js';
import { faultIn } from '../proof/search.js';
import { catalogOf, changeFor } from '../proof/translate.js';

const numRuns = Number(process.env.PROOF_RUNS ?? 500);
const CHOICES = [{ gate: 'gate' }, { batch: 1 }, { gate: 'gate', batch: 1 }];

/** The old halves that are deleted in the stage of their create, or before a gate, with no word said. */
function unguarded({ schedule }: Result): string[] {
  const stages = schedule?.stages ?? [];
  const announced = stages
    .flatMap(({ costs }) => costs.filter(({ kind }) => kind === 'gap'))
    .map(({ address }) => address);
  return stages.flatMap(({ steps }, index) =>
    steps
      .filter(({ verb, address }) => verb === 'delete' && !announced.includes(address))
      .filter(({ address }) => {
        const created = stages.findIndex((each) =>
          each.steps.some((step) => step.verb === 'create' && step.address === address),
        );
        const isChecked = stages[created]?.gates?.some(({ addresses }) => addresses.includes(address));
        return created >= 0 && !(created < index && isChecked);
      })
      .map(({ address }) => address),
  );
}

test(
  'a rollout breaks no rule, and refuses nothing that has a schedule without it',
  { timeout: numRuns * 200 },
  async () => {
    const seen = { gates: 0, batches: 0, gaps: 0 };
    const property = fc.asyncProperty(
      tapes.map((tape) => randomScenario(choicesFrom(tape))),
      fc.constantFrom(...CHOICES),
      async (scenario, rollout) => {
        const plain = await checkScenario(scenario);
        fc.pre(plain !== undefined && plain.result.impasse === null && plain.faults.length === 0);
        fc.pre(plain.result.hazards.every(({ certainty }) => certainty !== 'possible'));
        const state = stateOf(scenario, scenario.before) as State;
        const [change, catalog] = [changeFor(scenario, plain.planned), catalogOf(scenario)];
        const result = scenario.previewed
          ? (await review(previewer(scenario, state), change, catalog, { rollout })).result
          : analyzeRollout(change, catalog, { rollout });
        expect(result.impasse).toBeNull();
        if (result.schedule === null) return;
        const marks = (end: State) => misplacedMark(scenario, plain.planned, result, end);
        expect(faultIn(scenario, state, plain.planned, result.schedule, marks)).toBeUndefined();
        if (rollout.gate) expect(unguarded(result)).toEqual([]);
        seen.gates += Number(result.schedule.stages.some(({ gates }) => gates));
        seen.batches += Number(result.schedule.stages.some(({ batch }) => batch));
        seen.gaps += Number(missingConsents(result).gap && !missingConsents(plain.result).gap);
      },
    );
    await fc.assert(property, { seed: Number(process.env.PROOF_SEED ?? 1), numRuns, endOnFailure: true });
    if (process.env.PROOF_RUNS) console.log(seen);
    expect(Math.min(seen.gates, seen.batches)).toBeGreaterThan(numRuns / 100);
  },
);
