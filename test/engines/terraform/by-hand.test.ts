import { expect, it } from 'vitest';
import type { Schedule } from '../../../src/core/result.js';
import { commandsFor } from '../../../src/engines/terraform/by-hand.js';
import { PlanJson } from '../../../src/engines/terraform/plan-json.js';
import { buildPlan } from '../../support/plan-builder.js';

const ADDRESS = 'module.lb.aws_lb_listener_rule.a';
const steps = [{ verb: 'update', address: ADDRESS, spare: { attribute: 'priority', value: 9 } }] as const;
const SCHEDULE: Schedule = { stages: [{ reason: '', state: [], steps, costs: [], oneAtATime: false, holding: [] }] };

function commandsWith(source: string, variables: readonly string[] = []) {
  const json = buildPlan({ [ADDRESS]: { update: { priority: 1 }, set: { priority: 2 } } });
  json.configuration.root_module.module_calls.lb.source = source;
  json.configuration.root_module.variables = { size: {}, site: {}, pin: { sensitive: true } };
  json.variables = { size: { value: 2 }, site: { value: 'canary' }, pin: { value: 1234 } };
  const flags = variables.map((value) => ({ name: 'var', value }));
  const reach = { targets: [], excludes: [], destroying: false };
  return commandsFor({ stage: 0, kind: 'plan', declared: [] }, SCHEDULE, {
    program: 'tofu',
    plan: new PlanJson(json),
    reach,
    flags,
  });
}

it.each([
  ['./modules/lb', './modules/lb'],
  ['acme/lb/aws', './.terraform/modules/lb'],
  ['git::https://example.com/all.git//aws/lb?ref=v1', './.terraform/modules/lb/aws/lb'],
])("finds the folder of %s from a plan's JSON alone", (source, folder) => {
  expect(commandsWith(source).at(-1)).toContain(`${folder}/zzzz_safeorder_override.tf.json`);
});

it('shows no variable that may be a secret', () => {
  const words = commandsWith('./lb', ['size=2', 'site=canary', 'pin=1234']).flat();
  expect(words.filter((word) => word.startsWith('-var'))).toEqual(['-var=size=2']);
});
