/** Holds the catalog to the pinned providers' own schemas. `RULES=vault` limits the run to one provider. */
import { describe, expect, test } from 'vitest';
import { schemaFaults, settingFaults, typeFaults } from '../../../scripts/catalog/schema-check.js';
import { readSources } from '../../../src/catalog/sources.js';

const sources = readSources();
const providers = sources.providers();
const checked = providers.filter(
  ({ name, unchecked }) => unchecked !== true && name.startsWith(process.env.RULES ?? ''),
);

describe.each(checked)('$name', { timeout: 600_000 }, (provider) => {
  test('has all that the rules name', async () => {
    const faults = [];
    for (const { rule } of sources.files
      .filter((file) => file.startsWith(`${provider.name}/`))
      .flatMap(sources.written)) {
      faults.push(...(await schemaFaults(rule, providers)).map((fault) => `${rule.id}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });

  test('has all that the facts about its types name', async () => {
    const faults = await Promise.all(sources.factsOf(provider.name).map((fact) => typeFaults(fact, providers)));
    expect(faults.flat()).toEqual([]);
  });

  test('has every setting that is given a role', async () => {
    expect(await settingFaults(provider)).toEqual([]);
  });
});

const faults = (types: string[], from: string[], unchecked: string[] = []) =>
  schemaFaults({ id: 'x', kind: 'unique', fact: 'So it is.', holders: [{ types, scope: [], key: [{ from }] }] }, [
    {
      name: 'postgresql',
      prefixes: ['postgresql_'],
      places: {},
      aliases: {},
      settings: { neutral: [], credentials: [] },
      unchecked,
    },
  ]);

test('the schema check finds wrong types and paths', { timeout: 600_000 }, async () => {
  expect(await faults(['postgresql_schema'], ['policy.role', 'provider.host', '**.role'])).toEqual([]);
  expect(await faults(['postgresql_server'], ['options.*'])).toEqual([]);
  expect(await faults(['postgresql_rol'], ['name'])).toEqual(['no type postgresql_rol (nearest: postgresql_role)']);
  expect(await faults(['acme_role'], ['name'])).toEqual(['acme_role has the prefix of no provider under rules/']);
  expect(await faults(['postgresql_role'], ['name', 'nane'])).toEqual([
    'postgresql_role has no value at nane (nearest: name)',
  ]);
  expect(await faults(['postgresql_schema'], ['policy'])).toHaveLength(1);
  expect(await faults(['postgresql_role', 'postgresql_grant'], ['name'])).toHaveLength(1);
  expect(await faults(['postgresql_role', 'postgresql_grant'], ['name', 'role'])).toEqual([]);
  expect(await faults(['postgresql_role'], ['nane'], ['postgresql_role.nane'])).toEqual([]);
});

test('the schema check finds wrong facts and settings', async () => {
  const fact = { types: ['postgresql_role'], importId: { from: ['nane'] }, sameAs: ['postgresql_rol'] };
  expect(await typeFaults(fact, providers)).toEqual([
    'postgresql_role has no value at nane (nearest: name)',
    'no type postgresql_rol (nearest: postgresql_role)',
  ]);
  const postgresql = { name: 'postgresql', prefixes: [], places: {}, aliases: {}, unchecked: [] };
  const settings = { neutral: ['ssl*', 'clientcert', 'timeout'], credentials: ['user*name', 'x_*'] };
  expect(await settingFaults({ ...postgresql, settings })).toEqual(['timeout', 'x_*']);
});
