/** Checks every built-in rule. `RULES=aws/iam` limits the run to the files whose path under rules/ starts so. */
import { describe, expect, test } from 'vitest';
import { covers, typesOf } from '../../src/catalog/names.js';
import { refuseDuplicates } from '../../src/catalog/rule-file.js';
import { isDerived, readSources } from '../../src/catalog/sources.js';
import { analyze } from '../../src/core/analyze.js';
import { SafeorderError } from '../../src/core/errors.js';
import type { Rule } from '../../src/core/rules.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';
import { examplesOf } from './examples.js';

const sources = readSources();
const files = sources.files.filter((file) => file.startsWith(process.env.RULES ?? ''));
const valid = new Map();

/** The examples are Terraform plans, whose addresses cannot hold a Pulumi type token. */
function withoutTokens<Data>(data: Data, rule: Rule): Data {
  const tokens = typesOf(rule).filter((type) => type.includes(':'));
  if (tokens.length === 0) return data;
  return JSON.parse(
    tokens.reduce((text, token) => text.replaceAll(token, token.replace(/\W/g, '_')), JSON.stringify(data)),
  );
}

/** The rule stands alone, so that another rule's finding on the same resources cannot hide or replace its own. */
function findings(written: Rule, example: PlanSketch) {
  const [rule, sketch] = [withoutTokens(written, written), withoutTokens(example, written)];
  const catalog = { rulesFor: (type: string) => (covers(rule, type) ? [rule] : []), isInert: () => false, waivers: [] };
  const { hazards } = analyze(changeFromJson(buildPlan(sketch)), catalog);
  return hazards.filter((hazard) => hazard.rule === rule.id).map(({ summary }) => summary);
}

describe.each(files)('%s', (file) => {
  try {
    valid.set(file, sources.written(file));
  } catch (error) {
    test('is valid', () =>
      expect.fail(error instanceof SafeorderError ? `${error.message} ${error.next}` : `${error}`));
    return;
  }

  // derived.test.ts holds these to plans that are written apart from them.
  if (isDerived(file)) return test('has rules', () => expect(sources.written(file)).not.toEqual([]));

  for (const { rule, source } of sources.written(file)) {
    test(rule.id, () => {
      const { fires, quiet } = examplesOf(rule, source);
      expect(rule.source, 'its source').toBeDefined();
      expect(fires.length, 'examples that fire').toBeGreaterThan(0);
      expect(quiet.length, 'examples that stay quiet').toBeGreaterThan(0);
      for (const plan of fires) expect(findings(rule, plan), `must fire: ${JSON.stringify(plan)}`).not.toEqual([]);
      for (const plan of quiet) expect(findings(rule, plan), `must be quiet: ${JSON.stringify(plan)}`).toEqual([]);
    });
  }
});

test('no two rules share an id', () => {
  expect(() => refuseDuplicates([...valid.values()].flat())).not.toThrow();
});
