import { expect, test } from 'vitest';
import { schemaFaults } from '../../scripts/catalog/schema-check.js';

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
