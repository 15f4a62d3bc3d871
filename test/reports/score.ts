/**
 * Scores batches of reports with today's rules:
 *
 *     npx tsx test/reports/score.ts [--real] [--plans FOLDER] BATCH...
 *
 * `--real` has the pinned providers plan the cases that they can. `--plans` keeps those plans, and reuses kept ones.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Change } from '../../src/core/change.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { type Case, composed, isPulumi, planSketch, readBatch } from './batch.js';
import { alarmsOf, OUTCOMES, outcomeOf } from './outcome.js';
import { canPlan, realPlans } from './real-plans.js';

const { values: flags, positionals: names } = parseArgs({
  options: { real: { type: 'boolean' }, plans: { type: 'string' } },
  allowPositionals: true,
});
const catalog = await loadCatalog({ directory: import.meta.dirname });
const SIDES = ['plan', 'twin'] as const;
const labelOf = ({ report }: Case, side: string) => `${report.replace(/\W+|^(?=\d)/g, '_')}_${side}`;
const actionsOf = ({ resources }: Change) =>
  resources
    .map(({ action, address }) => `${action} ${address.split('.').at(-1)}`)
    .sort()
    .join(', ');

async function plansFor(name: string, cases: readonly Case[]): Promise<Record<string, unknown>> {
  const kept = flags.plans && join(flags.plans, `${name}.json`);
  if (!flags.real) return kept && existsSync(kept) ? JSON.parse(readFileSync(kept, 'utf8')) : {};
  const sketches = cases
    .filter(({ plan }) => !isPulumi(plan) && plan.every(({ type }) => canPlan(type)))
    .flatMap((each) => SIDES.map((side) => [labelOf(each, side), planSketch(each[side])] as const));
  const plans = await realPlans(Object.fromEntries(sketches));
  if (kept) writeFileSync(kept, JSON.stringify(plans));
  return plans;
}

for (const name of names) {
  const cases = readBatch(name);
  const plans = await plansFor(name, cases);
  const outcomes = cases.map((each) => {
    const say = (text: string) => console.log(`${each.report}: ${text}`);
    const [plan, twin] = SIDES.map((side) => {
      const [sketched, json] = [composed(each[side]), plans[labelOf(each, side)]];
      const change = json === undefined ? sketched : changeFromJson(json);
      if (actionsOf(change) !== actionsOf(sketched)) say(`the provider's ${side} is: ${actionsOf(change)}`);
      return analyze(change, catalog);
    });
    if (!plan || !twin) throw new Error('A case has a plan and a twin.');
    const outcome = outcomeOf(plan, each.right);
    const findings = plan.hazards.map(({ certainty, rule, remedy }) => `${certainty} ${rule} (${remedy.name})`);
    if (outcome !== 'solved' || each.now !== 'solved') say(`${outcome} ${findings.join(', ')}`);
    for (const alarm of alarmsOf(twin)) say(`FALSE ALARM ${alarm}`);
    return outcome;
  });
  const counts = OUTCOMES.map((outcome) => `${outcomes.filter((each) => each === outcome).length} ${outcome}`);
  console.log(`Batch ${name}: ${counts.join(', ')}; ${Object.keys(plans).length / 2} planned by the provider.`);
}
