/** What a gate may see of a state. */
import { describe, expect, it } from 'vitest';
import { publicValuesOf } from '../../src/engines/pulumi/public-values.js';
import type { ResourceState } from '../../src/engines/pulumi/state.js';
import { publicValuesIn } from '../../src/engines/terraform/public-values.js';

describe('on Terraform', () => {
  const entry = (address: string, values: object, mask: object = {}) => ({
    ...{ address, mode: 'managed', type: address.split('.')[0], provider_name: 'x' },
    ...{ values, sensitive_values: mask },
  });
  const seen = (resources: object[], schemas?: object) =>
    publicValuesIn(
      { values: { root_module: { child_modules: [{ resources }] } } },
      (address) => address.endsWith('.web'),
      schemas,
    ).get('x_item.web');

  it('what is marked is null, and so are its unmarked copies', () => {
    const input = { pin: 7, users: { alice: true }, port: 80 };
    const values = { input, output: input, url: 'db://hunter2@host', tags: { hunter2: 'a', team: 'b' } };
    const database = entry('x_item.db', { password: 'hunter2' }, { password: true });
    const hidden = { pin: null, users: null, port: 80 };
    expect(seen([database, entry('x_item.web', values, { input: { pin: true, users: true } })])).toEqual({
      ...{ input: hidden, output: hidden },
      ...{ url: null, tags: { team: 'b' } },
    });
  });

  it("a provider's schema adds to the marks, at any depth", () => {
    const login = { attributes: { user: {}, key: { sensitive: true } } };
    const block = {
      attributes: { token: { sensitive: true }, named: { nested_type: { ...login, nesting_mode: 'map' } } },
      block_types: { one: { nesting_mode: 'single', block: login }, many: { nesting_mode: 'set', block: login } },
    };
    const schemas = (type: string) => ({ provider_schemas: { x: { resource_schemas: { [type]: { block } } } } });
    const values = (key: (name: string) => string | null) => ({
      ...{ token: key('a'), marked: key('b'), one: { user: 'u', key: key('c') } },
      ...{ many: [{ user: 'u', key: key('d') }], named: { first: { user: 'u', key: key('e') } } },
    });
    const resources = [entry('x_item.web', values(String), { marked: true })];
    expect(seen(resources, schemas('x_item'))).toEqual(values(() => null));
    expect(seen(resources, schemas('x_other'))).toBeNull();
  });
});

describe('on Pulumi', () => {
  const secret = { '4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270', plaintext: '"hunter2"' };
  const seen = (inputs: object, outputs: object) => publicValuesOf({ id: 'one', inputs, outputs } as ResourceState);

  it('a secret output is null', () => {
    expect(seen({ port: 80 }, { keys: [secret] })).toEqual({ id: 'one', port: 80, keys: [null] });
  });

  it('a secret input withholds the outputs, which may spell it out', () => {
    expect(seen({ port: 80, password: secret }, { url: 'db://hunter2@host' })).toEqual({ port: 80, password: null });
  });
});
