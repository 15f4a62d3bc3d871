import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { parseFlags, TERRAFORM_FLAGS } from '../../../src/engines/flags.js';
import { blockOf, parseAddress } from '../../../src/engines/terraform/address.js';
import { environmentFlags } from '../../../src/engines/terraform/environment-flags.js';
import { parkedFrom, parkingAddress } from '../../../src/engines/terraform/parking.js';

it('reads an address whose keys look like syntax', () => {
  const address = 'module.a["x.y[0]\\""].module.b[2].t_x.n["$${v} \\n \\u001b \\\\"]';
  expect(parseAddress(address)).toEqual({
    modules: [
      { name: 'a', key: 'x.y[0]"' },
      { name: 'b', key: 2 },
    ],
    data: false,
    type: 't_x',
    name: 'n',
    key: '${v} \n \x1b \\',
  });
  expect(blockOf(address)).toBe('module.a.module.b.t_x.n');
});

it('reads any original address back from its parking address', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.nat(99), (key, rank) => {
      const original = `module.m-1.t_x.a[${JSON.stringify(key)}]`;
      const parked = parkingAddress({ address: original, type: 't_x', action: 'delete' }, rank);
      expect(parked).toMatch(/^t_x\.[A-Za-z_][\w-]*$/);
      expect(parkedFrom(parked)).toEqual({ rank, original });
    }),
    {
      seed: 1,
      examples: [
        ['\u{10ffff}', 0],
        ['-2e-', 1],
      ],
    },
  );
});

it('keeps the form of parking addresses, which users have in their states', () => {
  expect(parkedFrom('t_x.safeorder_parked_3_t_x--node-5b--22-v6-22--5d-')).toEqual({
    rank: 3,
    original: 't_x.node["v6"]',
  });
});

it('takes flags in every spelling, and refuses a stray one without repeating its value', () => {
  expect(
    parseFlags(['-var', '-a=1', '--var=b=2', '-refresh=False', '-destroy'], TERRAFORM_FLAGS, 'e').map(
      ({ value }) => value,
    ),
  ).toEqual(['-a=1', 'b=2', 'false', 'true']);
  expect(() => parseFlags(['-state=secret'], TERRAFORM_FLAGS, 'e')).toThrow(/flag -state on to e/);
});

it('splits TF_CLI_ARGS as a shell would, and expands nothing', () => {
  vi.stubEnv('TF_CLI_ARGS_apply', `-var 'a=$HOME b' -var="c=$HOME" -target=t.x[0]`);
  vi.stubEnv('TF_CLI_ARGS', '-no-color');
  expect(environmentFlags('apply').map(({ value }) => value)).toEqual(['a=$HOME b', 'c=$HOME', 't.x[0]', 'true']);
  vi.unstubAllEnvs();
});
