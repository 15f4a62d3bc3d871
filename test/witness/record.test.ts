import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { readSources } from '../../src/catalog/sources.js';
import { readRecord, RECORD_FILE } from '../../src/catalog/witnessed.js';
import { explainLog } from '../../src/fix/explain.js';
import { casesOf } from './cases.js';
import { SERVICES } from './services.js';

// Run from the source tree, the first test parses every built-in rule file.
vi.setConfig({ testTimeout: 300_000 });

const RULES = join(import.meta.dirname, '../../rules');
const catalog = await loadCatalog({ directory: import.meta.dirname });

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'safeorder-record-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

// A rule that is no longer tried changes no state unless the engine proves it, so losing evidence must not go unseen.
test('the rules that have a case, and no others, have its evidence', () => {
  const wanted = Object.entries(SERVICES).flatMap(([name, { evidence }]) =>
    casesOf(name).map(({ rule }) => [rule, evidence]),
  );
  const tried = catalog.entries().filter(({ evidence }) => evidence === 'real' || evidence === 'stand-in');
  const found = Object.fromEntries(tried.map(({ rule, evidence }) => [rule.id, evidence]));
  expect(found, 'run `npm run witness -- --rule ID`').toEqual(Object.fromEntries(wanted));
  expect(Object.keys(readRecord(RULES)).sort()).toEqual(Object.keys(found).sort());
});

test.each([
  ['new wording', 'fact: Writing', 'fact: Saving', 'real'],
  ['another key', 'from: filename', 'from: content', 'schema'],
  ['a wider claim', 'overwrites: [', 'overwrites: [file_permission, ', 'schema'],
  ['a field that claims evidence', 'id: local-file-path', 'id: local-file\n    evidence: real', 'schema'],
])('the evidence of a rule that was run, after %s', (_, from, to, evidence) => {
  const root = scratch();
  for (const name of ['local', 'inert.yaml', 'retired.json', RECORD_FILE])
    cpSync(join(RULES, name), join(root, name), { recursive: true });
  const path = join(root, 'local/files.yaml');
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  writeFileSync(path, text.replace(from, to));
  expect(readSources(root).entries()[0]?.evidence).toBe(evidence);
});

test("a user's rule file with an evidence field opens, and its rule is the user's", async () => {
  const path = join(scratch(), 'rules.yaml');
  const rule = { id: 'pool', kind: 'unique', fact: 'One each.', type: 'acme_pool', key: 'name', evidence: 'real' };
  writeFileSync(path, JSON.stringify({ version: 1, defaults: { evidence: 'stand-in' }, rules: [rule] }));
  const own = await loadCatalog({ directory: import.meta.dirname, ruleFiles: [path] });
  expect(own.rulesFor('acme_pool')).toMatchObject([{ id: 'pool', evidence: 'user' }]);
});

test.each([
  ['vault_mount.a', 'error remounting in Vault: path already in use at "b/"', 'vault-mount-path'],
  ['vault_identity_group.a', 'Code: 400. Errors: * group name is already in use', 'vault-identity-group-name'],
  ['vault_identity_entity_alias.a', 'Code: 400. Errors: * invalid alias ID provided', 'vault-identity-alias-owner'],
  ['aws_lb.a', 'ELBv2 Load Balancer (web) already exists', 'aws-lb-name'],
])('explain knows what %s was told', (address, summary, id) => {
  const log = JSON.stringify({ diagnostic: { severity: 'error', summary, address } });
  const rules = catalog.rulesFor(address.split('.')[0] ?? '');
  expect(explainLog(log, 'log', rules).explanations[0]?.rules.map((rule) => rule.id)).toContain(id);
});
