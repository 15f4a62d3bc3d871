import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { renderSarif } from '../../src/report/sarif.js';
import * as plans from './reports.js';

// The schema is written in draft 4 of JSON Schema, which the validator beside it still reads.
const beside = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
const Ajv = beside('ajv');
const validate = new Ajv({ schemaId: 'auto', format: 'full' })
  .addMetaSchema(beside('ajv/lib/refs/json-schema-draft-04.json'))
  .compile(beside('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

function runOf(report) {
  const log = JSON.parse(renderSarif(report));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

it('is checked by a validator that can refuse', () => {
  const log = JSON.parse(renderSarif(plans.reportOf(plans.MIXED)));
  log.runs[0].results[0].level = 'fatal';
  expect(validate(log)).toBe(false);
});

it('gives one result a cause, each under its rule', () => {
  const report = plans.reportOf(plans.MIXED);
  const { results, tool } = runOf(report);
  expect(results.map(({ ruleId }) => ruleId).sort()).toEqual(
    [...new Set(report.result.hazards.map(({ rule }) => rule))].sort(),
  );
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
});

it('points at the resource that is still in the source', () => {
  const report = plans.reportOf(plans.CLOBBER);
  expect(runOf(report).results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'infra/my%20main.tf' },
    region: { startLine: report.locate?.('aws_wafv2_web_acl_association.new')?.line },
  });
});

it("points at the repository's root when there is no source", () => {
  const [location] = runOf({ ...plans.reportOf(plans.CLOBBER), locate: undefined }).results[0].locations;
  expect(location.physicalLocation).toEqual({ artifactLocation: { uri: '.' } });
  expect(location.logicalLocations[0].fullyQualifiedName).toMatch(/^aws_wafv2_web_acl_association\./);
});

it('keeps a fingerprint when lines and other findings change, and gives each finding its own', () => {
  const prints = (report) => runOf(report).results.map((result) => result.partialFingerprints['safeorder/v1']);
  const [alone] = prints(plans.reportOf(plans.CLOBBER));
  const among = prints(plans.reportOf({ ...plans.swaps(3), ...plans.CLOBBER }));
  expect(among).toContain(alone);
  expect(new Set(among).size).toBe(among.length);
});

it('makes a loss of data an error only while it lacks its flag', () => {
  const levelOf = (report) => runOf(report).results.find(({ ruleId }) => ruleId === 'safeorder/data-loss').level;
  const remade = plans.reportOf(plans.DATABASE_REMADE);
  expect(levelOf(remade)).toBe('error');
  expect(levelOf({ ...remade, consents: { allowDataLoss: ['postgresql_database.shop'] } })).toBe('note');
  expect(levelOf(plans.reportOf(plans.DATABASE_DROPPED))).toBe('note');
});

it('marks a waived finding as suppressed', () => {
  const waivers = [{ rule: 'aws-wafv2-web-acl-association', address: '*', reason: 'agreed' }];
  expect(runOf(plans.reportOf(plans.CLOBBER, { waivers })).results).toMatchObject([
    { ruleId: 'safeorder/rename', suppressions: [] },
    { level: 'note', suppressions: [{ justification: 'agreed' }] },
  ]);
});

it('names the uncovered types when there is no result', () => {
  const { results, invocations } = runOf(plans.reportOf(plans.HARMLESS));
  expect(results).toEqual([]);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('acme_widget');
});

it('lets hostile text form no link and no placeholder', () => {
  const report = plans.hostileReport();
  expect(renderSarif(report)).not.toMatch(plans.RAW_CONTROL);
  const { text } = runOf(report).results[0].message;
  expect(text).toContain('\\[l\\](https://e.test)');
  expect(text).toContain('{{0}}');
});
