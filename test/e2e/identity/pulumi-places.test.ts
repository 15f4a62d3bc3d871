/** Which role is which on Pulumi, when it is imported or when its provider changes. */
import { expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../../support/postgres.js';
import { check, expectDone, type Scenario, stage, up } from '../pulumi/scenario.js';

const program = (name: string, options = '{}') => `
import * as postgresql from '@pulumi/postgresql';
new postgresql.Role('${name}', { name: 'app', login: true }, ${options});`;
const through = (name: string, settings: object) =>
  `{ provider: new postgresql.Provider('${name}', ${JSON.stringify(settings)}) }`;

it('keeps a role that is imported under a new name while its old entry is deleted', async () => {
  const scenario: Scenario = {
    ...{ name: 'import', before: program('old'), after: program('new', "{ import: 'app' }"), postgres: true },
    verify: async ({ roles, start }) => expect(await roles(), 'the role, never dropped').toBe(start.roles),
  };
  const world = await stage(scenario);
  const result = await check(world, 2);
  expect(result.hazards).toMatchObject([{ silent: true }]);
  await up(world);
  await expectDone(scenario, world);

  await world.rewind();
  expect((await world.stack.up()).exitCode, 'plain Pulumi').toBe(0);
  expect(await world.roles(), 'the roles that plain Pulumi leaves').toBe('');
});

it('sees no hazard when a role gives way to its namesake on another server', async () => {
  const [first, second] = [await startPostgres(), await startPostgres()];
  onTestFinished(async () => void (await Promise.all([first.stop(), second.stop()])));
  const on = ({ port }: typeof first, name: string) => program(name, through(name, { port }));
  const count = "select count(*) from pg_roles where rolname = 'app'";
  const scenario: Scenario = {
    ...{ name: 'move', before: on(first, 'old'), after: on(second, 'new'), postgres: true },
    verify: async () => expect([await first.sql(count), await second.sql(count)]).toEqual(['0', '1']),
  };
  const world = await stage(scenario);
  expect((await check(world, 0)).hazards).toEqual([]);
  await up(world);
  await expectDone(scenario, world);
});
