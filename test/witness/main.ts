/**
 * `npm run witness -- [--check] [SERVICE ...] [--rule ID ...]` lets the plain engine break rules, and records in
 * rules/witnessed.json those that held. With `--check` it writes nothing, and fails if the record says otherwise.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { catalogOf } from '../../src/catalog/load.js';
import { readSources } from '../../src/catalog/sources.js';
import { digestOf, readRecord, RECORD_FILE } from '../../src/catalog/witnessed.js';
import { analyze } from '../../src/core/analyze.js';
import { groupBy } from '../../src/core/graph.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { casesOf } from './cases.js';
import { judge } from './judge.js';
import { observe } from './run.js';
import { SERVICES } from './services.js';

const RULES = join(import.meta.dirname, '../../rules');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: 'boolean' }, rule: { type: 'string', multiple: true } },
});
const unknown = positionals.find((name) => !Object.hasOwn(SERVICES, name));
if (unknown !== undefined) throw new Error(`There is no service ${unknown}. Use ${Object.keys(SERVICES).join(', ')}.`);

const sources = readSources();
const writtenRules = new Map(sources.files.flatMap(sources.written).map((each) => [each.rule.id, each]));
const catalog = catalogOf(sources);
const isChosen = (id: string) => values.rule?.includes(id) ?? true;
const stored = readRecord(RULES);
const record = new Map(Object.entries(stored));
let faults = 0;

function complain(fault: string): void {
  console.error(fault);
  faults++;
}

function save(): void {
  const lines = [...record].sort(([a], [b]) => (a < b ? -1 : 1)).map(([id, one]) => `"${id}": ${JSON.stringify(one)}`);
  writeFileSync(join(RULES, RECORD_FILE), `{\n${lines.join(',\n')}\n}\n`);
}

const chosen = Object.entries(SERVICES)
  .filter(([name]) => positionals.length === 0 || positionals.includes(name))
  .map(([name, service]) => ({ name, service, cases: casesOf(name).filter(({ rule }) => isChosen(rule)) }))
  .filter(({ cases }) => cases.length > 0);
if (chosen.length === 0) complain('No case matches. The cases stand in test/witness/cases/.');

for (const { name, service, cases } of chosen) {
  const seen = await observe(service, cases);
  const { hazards } = analyze(changeFromJson(seen.plan), catalog);
  for (const [id, { on }] of record) if (on === name && isChosen(id)) record.delete(id);
  const byRule = groupBy(cases, ({ rule }) => rule);
  for (const [id, own] of byRule) {
    const written = writtenRules.get(id);
    const verdict = written ? judge(written.rule, own, seen, hazards) : { faults: ['there is no such rule'] };
    if ('faults' in verdict) for (const fault of verdict.faults) complain(`${id}: ${fault}`);
    else if (written)
      record.set(id, { digest: digestOf(written.source), evidence: service.evidence, on: name, ...verdict });
  }
  const held = [...byRule.keys()].filter((id) => record.has(id)).length;
  console.log(`${name}: ${held} of ${byRule.size} rules held, in ${cases.length} cases`);
  if (!values.check) save();
}

for (const id of values.check ? new Set([...Object.keys(stored), ...record.keys()]) : [])
  if (!isDeepStrictEqual(stored[id], record.get(id))) complain(`${id}: the record differs from this run`);
process.exitCode = faults > 0 ? 1 : 0;
