/** The judge must be able to fail. */
import { expect, test } from 'vitest';
import type { Hazard } from '../../src/core/result.js';
import type { Rule } from '../../src/core/rules.js';
import type { Case } from './cases.js';
import { judge } from './judge.js';
import type { Observations } from './run.js';

const [OLD, NEW] = ['module.case001.acme_pool.old', 'module.case001.acme_pool.new'];
const holders = [{ types: ['acme_pool'], scope: [], key: [] }];
const unique: Rule = { id: 'pool', kind: 'unique', fact: 'One each.', error: 'is taken', holders };
const clobber: Rule = { id: 'pool', kind: 'clobber', fact: 'It overwrites.', holders };

const refusal = (summary: string, address = NEW) => ({
  logs: [
    [
      { type: 'apply_errored', hook: { resource: { addr: address } } },
      { type: 'diagnostic', diagnostic: { severity: 'error', summary, detail: '', address } },
    ]
      .map((event) => JSON.stringify(event))
      .join('\n'),
  ],
});

function verdict(rule: Rule, seen: Partial<Observations>, says?: string, resources = [OLD, NEW]) {
  const each: Case = { rule: 'pool', name: 'case001', before: {}, after: {}, first: [], replace: [], says };
  const hazards = [{ rule: 'pool', resources, silent: rule.kind === 'clobber' }] as unknown as Hazard[];
  return judge(rule, [each], { plan: {}, logs: [], unsettled: [], damaged: [], ...seen }, hazards);
}

test('a rule holds if the service does as it says', () => {
  expect(verdict(unique, refusal('The name is taken.'))).toEqual({ saw: ['error'] });
  expect(verdict(clobber, { damaged: [NEW] })).toEqual({ saw: ['loss'] });
});

test.each([
  ['another error', verdict(unique, refusal('Access denied')), /the service said: Access denied/],
  ["another case's error", verdict(unique, refusal('is taken', 'module.case002.acme_pool.new')), /nothing failed/],
  ['a green apply', verdict(clobber, {}), /nothing was lost/],
  ['a loss in place of an error', verdict(unique, { damaged: [NEW] }), /lost with no error/],
  ['an error in place of a loss', verdict(clobber, refusal('exists'), 'exists'), /did not overwrite/],
  ['a diff that never settles', verdict(clobber, { damaged: [NEW], unsettled: [NEW] }), /nothing was lost/],
  ['words that were not said', verdict(unique, refusal('is taken'), 'in use'), /expected "in use"/],
  ['an error that no case shows', verdict(unique, refusal('in use'), 'in use'), /no case shows "is taken"/],
  ['no finding', verdict(unique, refusal('is taken'), undefined, []), /safeorder found only \[\]/],
  ['too wide a key', verdict(unique, refusal('is taken'), undefined, [NEW, 'module.case002.a.b']), /another case/],
])('%s is a fault', (_, found, fault) =>
  expect(found).toEqual({ faults: expect.arrayContaining([expect.stringMatching(fault)]) }),
);
