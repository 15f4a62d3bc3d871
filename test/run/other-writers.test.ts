import { expect, it } from 'vitest';
import type { StoredState } from '../../src/engines/ports.js';
import { valuesByPath } from '../../src/engines/state-values.js';
import { requireOwnWriteAlone } from '../../src/run/other-writers.js';

const ENTRY = {
  id: 'a',
  note: null,
  tags: { team: 'x' },
  rule: [{ port: 1, old: 'y' }, { port: 2 }],
  key: { ciphertext: '1' },
};
const stateWith = (values: object, schema = '0') =>
  ({
    lineage: 'one',
    entries: () => new Map([['x.a', { values: valuesByPath(values), schema }]]),
  }) as unknown as StoredState;
const check = (changes: object, schema?: string) => () =>
  requireOwnWriteAlone(
    stateWith(ENTRY),
    stateWith({ ...ENTRY, ...changes }, schema),
    { moves: [], touched: [] },
    { keyOf: String },
  );

it.each([
  ['another spelling of "not set"', { note: '', more: [] }],
  ['an attribute that a newer provider has dropped, and a set sorted anew', { rule: [{ port: 2 }, { port: 1 }] }],
  ['a secret that is encrypted afresh', { key: { ciphertext: '2' } }],
])("%s is nobody's write", (_, changes) => expect(check(changes)).not.toThrow());

it("an upgrade to another schema is nobody's write", () => expect(check({ id: 'a/v2' }, '1')).not.toThrow());

it.each([
  ['another id', { id: 'b' }],
  ['a new tag', { tags: { team: 'x', owner: 'z' } }],
  ['a changed block', { rule: [{ port: 1, old: 'y' }, { port: 3 }] }],
  ['a removed block', { rule: [] }],
])("%s is someone else's write", (_, changes) => expect(check(changes)).toThrow('Someone else'));
