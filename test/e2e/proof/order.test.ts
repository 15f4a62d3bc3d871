import { describe, expect, onTestFinished, test } from 'vitest';
import { choicesFor } from '../../proof/choices.js';
import { engineEnv, type EngineName, ENGINES } from '../../support/engine-env.js';
import { createProject } from '../../support/terraform-project.js';
import { compare, prepare } from './compare.js';
import { randomConfigurations } from './configurations.js';

const seeds = (count: number) =>
  Array.from({ length: count }, (_, index) => Number(process.env.PROOF_SEED ?? 1) + index);
const CONFIGURATIONS = Number(process.env.PROOF_CONFIGURATIONS ?? 16);

const RULE = `version: 1
rules:
  - id: input
    kind: unique
    fact: No two have one input.
    error: Conflict
    type: terraform_data
    key: input
    recreatable: true
    spare: { attribute: input, template: 'tmp-{token}' }
`;

async function projectOn(engine: EngineName) {
  const project = await createProject(engine, await engineEnv(engine));
  onTestFinished(() => project.remove());
  return project;
}

describe.each(ENGINES)('on %s', (engine) => {
  test(
    'the derived order is that of the real graph, targets and state moves',
    { timeout: CONFIGURATIONS * 120_000 },
    async () => {
      const totals: Record<string, number> = {};
      for (const seed of seeds(CONFIGURATIONS)) {
        const [project, choices] = [await projectOn(engine), choicesFor(seed)];
        if (!(await prepare(project, randomConfigurations(choices)))) continue;
        const { faults, counts } = await compare(project, choices);
        expect.soft(faults, `seed ${seed}`).toEqual([]);
        for (const [name, count] of Object.entries({ configurations: 1, ...counts }))
          totals[name] = (totals[name] ?? 0) + count;
      }
      if (process.env.PROOF_CONFIGURATIONS) console.log(totals);
      expect(totals.configurations).toBeGreaterThan(CONFIGURATIONS / 2);
      for (const name of ['ordered', 'dragged', 'unsettled']) expect(totals[name], name).toBeGreaterThan(0);
    },
  );

  test(
    'a schedule runs to an empty plan, and no stage holds anything unapproved',
    { timeout: CONFIGURATIONS * 120_000 },
    async () => {
      const totals = { plain: 0, staged: 0, impasse: 0 };
      for (const seed of seeds(CONFIGURATIONS)) {
        if (totals.staged >= CONFIGURATIONS / 8) break;
        const project = await projectOn(engine);
        const { before, after } = randomConfigurations(choicesFor(seed), { distinctInputs: true });
        if (!(await prepare(project, { before, after: { ...after, 'safeorder.yaml': RULE } }))) continue;
        const state = await project.readState();
        await project.takeCommands();
        const { exitCode, all } = await project.safeorder(['apply', '-auto-approve', '--allow-gap', '--allow-replace']);
        if (exitCode !== 0 && /no safe schedule/i.test(all)) {
          expect(await project.readState()).toBe(state);
          totals.impasse++;
          continue;
        }
        expect.soft(exitCode, `seed ${seed}: ${all.slice(-2500)}`).toBe(0);
        totals[(await project.takeCommands()).some((line) => line.includes('-target=')) ? 'staged' : 'plain']++;
        expect.soft((await project.plain(['plan', '-detailed-exitcode'])).exitCode, `seed ${seed}`).toBe(0);
      }
      if (process.env.PROOF_CONFIGURATIONS) console.log(totals);
      expect(totals.staged).toBeGreaterThan(0);
    },
  );
});
