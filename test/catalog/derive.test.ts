/** The parts of the generators that decide whether a key is trusted. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checked } from '../../scripts/catalog/derive/cross-check.js';
import { readAzurermSource } from '../../scripts/catalog/derive/sources/azurerm-source.js';
import type { Identity } from '../../scripts/catalog/derive/statements.js';
import type { Rule } from '../../src/core/rules.js';

const holder = { types: ['acme_disk'], scope: [{ from: ['pool'] }], key: [{ from: ['name'] }], names: true };
const compiled: Rule = { id: 'acme-disk', kind: 'unique', fact: 'So it is.', holders: [holder] };
const stated = (source: Identity['source'], ...attributes: string[]): Identity => ({
  source,
  type: 'acme_disk',
  attributes,
});

test.each([
  ['agrees', [stated('Upjet', 'pool', 'name')], undefined],
  ['narrower', [stated('Upjet', 'name')], undefined],
  ['lacks', [stated('Upjet', 'pool', 'name'), stated('identity schema', 'rack', 'pool', 'name')], 'possible'],
  ['unconfirmed', [stated('provider source', 'pool', 'name')], 'possible'],
])('a key that is found to be "%s"', (verdict, identities, certainty) => {
  const { rule, checks } = checked({ rule: { id: 'acme-disk' }, from: 'provider source' }, compiled, identities);
  expect([checks[0]?.verdict, rule.certainty]).toEqual([verdict, certainty]);
});

function stepsOf(create: string) {
  const checkout = mkdtempSync(join(tmpdir(), 'safeorder-derive-'));
  onTestFinished(() => rmSync(checkout, { recursive: true }));
  const service = join(checkout, 'internal', 'services', 'disks');
  mkdirSync(service, { recursive: true });
  const code = [
    'var all = Resources{ "azurerm_disk": resourceDisk(), }',
    'func resourceDisk() Resource {\n\treturn Resource{ Create: createDisk }\n}',
    `func createDisk(d Data) {\n${create}\n\td.SetId(id.ID())\n}`,
  ];
  writeFileSync(join(service, 'disk.go'), code.join('\n'));
  return readAzurermSource(checkout)[0]?.id?.steps;
}

test("an Azure id is traced to its arguments, through a parent's id", () => {
  const create = `
    pool, err := pools.ParsePoolID(d.Get("pool_id").(string))
    size := d.Get("size").(int)
    label := d.Get("name").(string)
    id := disks.NewDiskID(subscription, pool.Group, pool.Name, label)`;
  expect(stepsOf(create)).toEqual([[], ['pool_id'], ['pool_id'], ['name']]);
});

test('an Azure id with a part that chance or the server gives is no key', () => {
  for (const origin of ['uuid.New()', 'client.Allocate(d.Get("name"))'])
    expect(stepsOf(`label := ${origin}\nid := disks.NewDiskID(subscription, d.Get("group"), label)`)).toBeUndefined();
});
