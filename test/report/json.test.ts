import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import { renderJson } from '../../src/report/json.js';
import * as plans from './reports.js';

const text = readFileSync(new URL('../../schemas/result.schema.json', import.meta.url), 'utf8');
const published = new Ajv2020({ strict: true, allowUnionTypes: true }).compile(JSON.parse(text));
/** The published schema lets results grow. This one does not, so that nothing is emitted without being described. */
const closed = new Ajv2020({ allowUnionTypes: true }).compile(
  JSON.parse(text, (_, node) => {
    if (node?.examples) return { enum: node.examples };
    return node?.properties ? { ...node, additionalProperties: false } : node;
  }),
);
const jsonOf = (report) => JSON.parse(renderJson(report));
const ADDED = { groups: expect.any(Array), unjudged: expect.any(Array) };

it.each(['MIXED', 'HARMLESS', 'IMPOSSIBLE', 'GAP', 'DATABASE_REMADE', 'DATABASE_DROPPED'])(
  'describes every field of the result for %s',
  (name) => {
    closed(jsonOf(plans.reportOf(plans[name])));
    expect(closed.errors).toBeNull();
  },
);

it('is the result, with the commands of each stage when there are any', () => {
  const report = plans.reportOf(plans.MIXED);
  expect(jsonOf({ ...report, commands: undefined })).toEqual({ ...report.result, ...ADDED });
  expect(jsonOf(report).schedule.stages.map((stage) => stage.commands)).toEqual(report.commands);
});

it('groups the hazards by cause, with the values of each member', () => {
  const { hazards, groups } = jsonOf(plans.reportOf({ ...plans.ROTATION, ...plans.IN_USE }));
  expect(groups.flatMap((group) => group.hazards).sort()).toEqual([...hazards.keys()]);
  expect(groups.map((group) => group.hazards.length).sort()).toEqual([1, 3]);
  expect(groups.flatMap((group) => group.members)).toContainEqual({
    address: 'aws_lb_listener_rule.web',
    action: 'update',
    attribute: 'priority',
    before: '30',
    after: '10',
  });
});

it('publishes a schema that allows growth and refuses damage', () => {
  const json = jsonOf(plans.reportOf(plans.MIXED));
  const withHazard = (fields) => ({ ...json, hazards: [{ ...json.hazards[0], ...fields }] });
  expect(published({ ...withHazard({ kind: 'new-kind', later: 1 }), later: 1 })).toBe(true);
  expect(published(withHazard({ certainty: 'maybe' }))).toBe(false);
  expect(published(withHazard({ resources: undefined }))).toBe(false);
  expect(published({ ...json, version: 2 })).toBe(false);
});

it('carries hostile text whole, with no raw control character', () => {
  const report = { ...plans.hostileReport(), commands: undefined };
  expect(renderJson(report)).not.toMatch(plans.RAW_CONTROL);
  expect(jsonOf(report)).toEqual({ ...report.result, ...ADDED });
  expect(closed(jsonOf(report))).toBe(true);
});
