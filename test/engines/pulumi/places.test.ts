import { describe, expect, it } from 'vitest';
import { comparePlaces } from '../../../src/core/places.js';
import { known } from '../../../src/core/values.js';
import { describeEntries } from '../../../src/engines/pulumi/describe.js';
import { changeFromPreview } from '../../../src/engines/pulumi/read.js';
import {
  create,
  named,
  previewJson,
  remove,
  resource,
  same,
  sketch,
  stateJson,
  UNKNOWN_TEXT,
  update,
  urn,
} from './sketch.js';

const ROLE = 'postgresql:index/role:Role';
const SECRET = '[secret]';

const provider = (name: string, inputs: object, pack = 'postgresql') =>
  resource(name, { type: `pulumi:providers:${pack}`, inputs });
const through = ({ urn, id }: ReturnType<typeof provider>) => ({ type: ROLE, provider: `${urn}::${id}` });

/** Compares the place of a dropped role with that of a new one. */
function verdict(from, to, steps, { stored = [from], config = {} } = {}) {
  const old = resource('old', through(from));
  const preview = previewJson([...steps, create(resource('new', through(to))), remove(old)], { config });
  const change = changeFromPreview(preview, stateJson([...stored, old]));
  return comparePlaces(named(change, 'old').placeBefore, named(change, 'new').placeAfter).verdict;
}

describe('explicit providers', () => {
  const main = provider('main', { host: 'a', password: SECRET });

  it('are one place while nothing changes', () => {
    expect(verdict(main, main, [same(main)])).toBe('same');
  });

  it.each([
    [{ host: 'a', version: '2' }, 'same'],
    [{ host: 'b' }, 'different'],
    [{ host: UNKNOWN_TEXT }, 'unsure'],
    [{ host: 'a', port: '5433' }, 'unsure'],
  ])('compare by their settings: %j', (inputs, expected) => {
    const [first, second] = [provider('first', { host: 'a', version: '1' }), provider('second', inputs)];
    expect(verdict(first, second, [same(first), create(second)])).toBe(expected);
  });

  it('do not share a secret', () => {
    const twin = provider('twin', main.inputs as object);
    expect(verdict(main, twin, [same(main), create(twin)])).toBe('unsure');
  });

  it.each([
    ['host', { host: 'b' }, 'different'],
    ['password', {}, 'unsure'],
    ['version', { version: '2' }, 'same'],
  ])('may be another place once %s is updated', (property, inputs, expected) => {
    const goal = provider('main', { ...(main.inputs as object), ...inputs });
    expect(verdict(main, goal, [update(main, goal, [property])])).toBe(expected);
  });

  it("give their settings in Terraform's names", () => {
    const inputs = { project: 'p', defaultLabels: '{"team":"red"}', scopes: '["a","b"]', __internal: {} };
    const google = provider('eu', inputs, 'gcp');
    const bucket = resource('data', { ...through(google), type: 'gcp:storage/bucket:Bucket' });
    const [place] = named(sketch([same(google), create(bucket)]).change, 'data').placeAfter;
    expect(place).toMatchObject({ provider: 'google', name: 'gcp.eu' });
    expect([...place.settings().keys()]).toEqual(['project', 'default_labels.team', 'scopes']);
  });
});

describe('a default provider', () => {
  const old = provider('default_3_1_0', { host: 'a', password: SECRET, version: '3.1.0' });
  const config = (host: string) => ({ config: { 'postgresql:host': host, 'postgresql:password': SECRET } });

  it("follows the stack's configuration", () => {
    expect(verdict(old, old, [], config('a'))).toBe('same');
    expect(verdict(old, old, [], config('b'))).toBe('different');
  });

  it('stays one place when only the state treats a setting as secret', () => {
    expect(verdict(old, old, [], { config: { 'postgresql:password': 'plain' } })).toBe('same');
  });

  it('stays one place in a new version', () => {
    expect(verdict(old, provider('default_3_2_0', {}), [], config('a'))).toBe('same');
  });

  it('may have moved when it is replaced for a reason that does not show', () => {
    expect(verdict(old, { ...old, id: UNKNOWN_TEXT }, [], config('a'))).toBe('unsure');
  });
});

describe('an import', () => {
  const goal = resource('role', { type: ROLE, id: undefined, importID: 'admin', inputs: { name: 'admin' } });
  const imported = [{ op: 'import', urn: goal.urn, oldState: undefined, newState: goal }];

  it('has its id', () => {
    const role = named(sketch([imported]).change, 'role');
    expect(role).toMatchObject({ action: 'keep', importing: { id: 'admin' } });
    expect(role.before.read(['id'])).toEqual([known('admin')]);
  });

  it('stays one when an update follows it', () => {
    const { change, entries } = sketch([[...imported, ...update({ ...goal, id: 'admin' }, goal)]]);
    expect(named(change, 'role')).toMatchObject({ action: 'update', importing: { id: 'admin' } });
    expect(describeEntries(entries)).toContain('(import, then update)');
  });

  it('is over once the state holds the object', () => {
    expect(named(sketch([same({ ...goal, id: 'admin' })]).change, 'role').importing).toBeUndefined();
  });
});

it('names what a resource refers to by its address in the change', () => {
  const user = (name: string) => resource('user', { uses: { value: [urn(name)] } });
  const { change } = sketch([same(resource('was'), resource('is')), update(user('was'), user('is'))]);
  expect(named(change, 'is').movedFrom).toBe(urn('was'));
  const references = { blocks: [urn('is')], complete: true };
  expect(named(change, 'user')).toMatchObject({ referencesBefore: references, referencesAfter: references });
});
