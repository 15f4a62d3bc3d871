import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { generatedFiles } from '../../scripts/catalog/generated.js';
import { readSources } from '../../src/catalog/sources.js';

// Run from the source tree, the first test parses every built-in rule file.
vi.setConfig({ testTimeout: 300_000 });

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const validator = (name: string) => new Ajv({ strict: false }).compile(JSON.parse(read(`schemas/${name}.schema.json`)));

test('the generated files are current', async () => {
  const stale = Object.entries(await generatedFiles()).filter(([path, content]) => read(path) !== content);
  expect(
    stale.map(([path]) => path),
    'run `npm run catalog`',
  ).toEqual([]);
});

test('an editor accepts every built-in rule file, and flags a misspelt field', () => {
  const accepts = validator('rules');
  for (const file of readSources().files) {
    accepts(parse(read(`rules/${file}`), { merge: true, maxAliasCount: -1 }));
    expect(accepts.errors, file).toBeNull();
  }
  expect(accepts({ version: 1, rules: [{ id: 'a', kye: 'name' }] })).toBe(false);
});

test('an editor flags a waiver with no reason', () => {
  const accepts = validator('config');
  expect(accepts({ version: 1, waivers: [{ rule: 'a', address: 'b', reason: 'c' }] })).toBe(true);
  expect(accepts({ version: 1, waivers: [{ rule: 'a', address: 'b' }] })).toBe(false);
});
