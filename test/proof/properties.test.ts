import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choicesFrom, tapes } from './choices.js';
import { randomScenario } from './scenario.js';
import { checkScenario } from './check-scenario.js';

const numRuns = Number(process.env.PROOF_RUNS ?? 3000);
const seed = Number(process.env.PROOF_SEED ?? 1);

const KINDS = ['unique', 'clobber', 'in-use', 'exclusive', 'overlap', 'quota', 'lost-child', 'missing', 'serial'];
const REMEDIES = ['adopt', 'forget', 'reorder', 'spare', 'detour', 'recreate', 'restore', 'one-at-a-time'];
const MUST_REACH = [
  ...['terraform', 'pulumi'].flatMap((engine) => ['none', 'race', 'certain'].map((verdict) => `${engine} ${verdict}`)),
  ...KINDS.map((kind) => `kind ${kind}`),
  ...REMEDIES.map((remedy) => `remedy ${remedy}`),
  'several kinds',
  'schedule',
  'parking',
  'list moved',
  'names exchanged',
  'impasse',
];

test(
  'safeorder agrees with a search over every order, on random small changes',
  { timeout: numRuns * 100 },
  async () => {
    const counts = new Map<string, number>();
    const property = fc.asyncProperty(
      tapes.map((tape) => randomScenario(choicesFrom(tape))),
      async (scenario) => {
        const outcome = await checkScenario(scenario);
        fc.pre(outcome !== undefined);
        const { hazards, schedule, impasse } = outcome.result;
        expect(outcome.faults).toEqual([]);

        const kinds = new Set(hazards.map(({ kind }) => `kind ${kind}`));
        const seen = [
          `${scenario.engine} ${outcome.verdict}`,
          ...kinds,
          ...hazards.map(({ remedy }) => `remedy ${remedy.name}`),
          kinds.size > 1 && 'several kinds',
          schedule && 'schedule',
          schedule?.stages.some(({ steps }) => steps.some(({ parkedAt }) => parkedAt)) && 'parking',
          impasse && 'impasse',
          outcome.result.renames.some(({ to, kept }) => kept && /\[\d+\]$/.test(to)) && 'list moved',
          schedule?.stages.some(({ costs }) => costs.some(({ kind }) => kind === 'exchange')) && 'names exchanged',
        ];
        for (const name of new Set(seen)) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
      },
    );
    await fc.assert(property, { seed, numRuns });

    if (process.env.PROOF_RUNS) console.log(Object.fromEntries([...counts].sort()));
    expect(MUST_REACH.filter((name) => (counts.get(name) ?? 0) < numRuns / 1000)).toEqual([]);
  },
);
