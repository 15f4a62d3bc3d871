import { afterEach, expect, it, vi } from 'vitest';
import { spell } from '../../../src/engines/flags.js';
import { environmentFlags, withoutOptions } from '../../../src/engines/pulumi/environment-flags.js';

afterEach(() => void vi.unstubAllEnvs());

it.each([
  ['STACK', 'prod', ['-stack=prod']],
  ['STACK', '', []],
  ['PARALLEL', '4', ['-parallel=4']],
  ['REFRESH', 'T', ['-refresh=true']],
  ['REFRESH', '0', ['-refresh=false']],
  ['TARGET', 'a,b', ['-target=a', '-target=b']],
  ['REPLACE', '"a,b","c""d",e', ['-replace=a,b', '-replace=c"d', '-replace=e']],
  ['CONFIG', 'tags={"a":1,"b":2}', ['-config=tags={"a":1,"b":2}']],
  ['YES', 'TRUE', ['-yes=true']],
  ['YES', '1', ['-yes=true']],
  ['YES', 'false', []],
  ['YES', 'yes', []],
  ['SKIP_PREVIEW', 'true', ['-yes=true']],
  ['NON_INTERACTIVE', 'true', ['-non-interactive=true']],
  ['SHOW_SECRETS', 'true', []],
  ['TARGET_DEPENDENTS', 'false', []],
])('reads PULUMI_OPTION_%s=%s, and hides it', (name, value, flags) => {
  vi.stubEnv(`PULUMI_OPTION_${name}`, value);
  expect(spell(environmentFlags())).toEqual(flags);
  expect(withoutOptions()).toHaveProperty(`PULUMI_OPTION_${name}`, undefined);
});

// DESTROY and AUTO_APPROVE are flags of safeorder, and none of Pulumi.
it.each(['TARGET_DEPENDENTS', 'EXCLUDE', 'POLICY_PACK', 'CWD', 'DESTROY', 'AUTO_APPROVE', 'REFRESH'])(
  'refuses a PULUMI_OPTION_%s that it cannot honour, without its value',
  (name) => {
    vi.stubEnv(`PULUMI_OPTION_${name}`, 'hunter2');
    expect(environmentFlags).toThrow(new RegExp(`^PULUMI_OPTION_${name} (?!.*hunter2)`));
  },
);

it("leaves the engine the update's message, and the wish to print no outputs", () => {
  vi.stubEnv('PULUMI_OPTION_MESSAGE', 'release 7');
  vi.stubEnv('PULUMI_OPTION_SUPPRESS_OUTPUTS', 'true');
  expect([environmentFlags(), Object.keys(withoutOptions())]).toEqual([[], []]);
});
