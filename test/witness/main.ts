/**
 * `npm run witness -- [--check] [SERVICE ...] [--rule ID ...]` lets the plain engine break rules, and records in
 * rules/witnessed.json those that held. With `--check` it writes nothing, and fails if the record says otherwise.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { catalogOf } from '../../src/catalog/load.js';
import { readSources } from '../../src/catalog/sources.js';
import { digestOf, readRecord, RECORD_FILE, type Witnessed } from '../../src/catalog/witnessed.js';
import { analyze } from '../../src/core/analyze.js';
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
const digests = new Map(sources.files.flatMap(sources.written).map(({ rule, source }) => [rule.id, digestOf(source)]));
const catalog = catalogOf(sources);
const rules = catalog.entries().map(({ rule }) => rule);
const stored = readRecord(RULES);
const record = new Map(Object.entries(stored));
const isChosen = (id: string) => values.rule?.includes(id) ?? true;
const faults: string[] = [];
let runs = 0;

for (const [name, service] of Object.entries(SERVICES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for (const [id, { on }] of record) if (on === name && isChosen(id)) record.delete(id);
  const cases = casesOf(name).filter(({ rule }) => isChosen(rule));
  if (cases.length === 0) continue;
  runs += cases.length;
  const seen = await observe(service, cases);
  const { hazards } = analyze(changeFromJson(seen.plan), catalog);
  const ids = new Set(cases.map(({ rule }) => rule));
  let held = 0;
  for (const id of ids) {
    const own = cases.filter(({ rule }) => rule === id);
    const verdicts = own.map((each) => ({ each, ...judge(each, seen, hazards, rules) }));
    const wrong = verdicts.flatMap((one) => ('fault' in one ? [`${id} (${one.each.name}): ${one.fault}`] : []));
    const saw = [...new Set(verdicts.flatMap((one) => ('saw' in one ? one.saw : [])))].sort();
    const { error, kind } = rules.find((rule) => rule.id === id) ?? {};
    // On this evidence safeorder forgets an entry and trusts the create to take the object over.
    if (kind === 'clobber' && saw.includes('error')) wrong.push(`${id}: the service refused, and did not overwrite`);
    if (error !== undefined && own.every(({ says }) => says !== undefined)) wrong.push(`${id}: no case shows ${error}`);
    faults.push(...wrong);
    if (wrong.length > 0) continue;
    const otherErrors = [...new Set(own.flatMap(({ says }) => says ?? []))];
    const entry: Witnessed = {
      digest: digests.get(id) ?? '',
      evidence: service.evidence,
      on: name,
      saw,
      ...(otherErrors.length > 0 && { otherErrors }),
    };
    record.set(id, entry);
    held++;
  }
  console.log(`${name}: ${held} of ${ids.size} rules held, in ${cases.length} cases`);
}

if (runs === 0) faults.push('No case matches. The cases stand in test/witness/cases/.');
if (values.check) {
  for (const id of new Set([...Object.keys(stored), ...record.keys()]))
    if (!isDeepStrictEqual(stored[id], record.get(id))) faults.push(`${id}: the record differs from this run`);
} else {
  const lines = [...record].sort(([a], [b]) => (a < b ? -1 : 1)).map(([id, one]) => `"${id}": ${JSON.stringify(one)}`);
  writeFileSync(join(RULES, RECORD_FILE), `{\n${lines.join(',\n')}\n}\n`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
