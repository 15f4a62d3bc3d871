/** Members that a parent lists inside itself, against resources of their own. */
import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Resource } from '../../src/core/change.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });

/** `program` is what only the source says of the parent, whose address ends in ".parent". */
function findings(sketch: PlanSketch, program: Pick<Resource, 'declares' | 'ignored'> = {}) {
  const change = changeFromJson(buildPlan(sketch));
  const parent = change.resources.find(({ address }) => address.endsWith('.parent'));
  for (const [name, value] of Object.entries(program)) Object.defineProperty(parent, name, { value });
  return analyze(change, catalog).hazards.map(({ rule, certainty }) => `${rule} ${certainty}`);
}

const block = (port: number, range: string) => ({
  protocol: 'tcp',
  from_port: port,
  to_port: port,
  cidr_blocks: [range],
});
const group = {
  'aws_security_group.parent': { keep: { id: 'sg-1', ingress: [block(443, '10.0.0.0/8'), block(22, '192.0.2.0/24')] } },
};
const rule = (port: number, range: string) => ({ security_group_id: 'sg-1', type: 'ingress', ...block(port, range) });
const https = rule(443, '10.0.0.0/8');

test('a member that is already there cannot be created', () => {
  expect(findings({ ...group, 'aws_security_group_rule.a': { create: https } })).toEqual([
    'aws-security-group-ingress-rule certain',
  ]);
});

test("one block's port does not pair with another's range", () => {
  expect(findings({ ...group, 'aws_security_group_rule.a': { create: rule(22, '10.0.0.0/8') } })).toEqual([]);
});

test('a member that the parent gives up can be created', () => {
  const parent = { update: group['aws_security_group.parent'].keep, set: { ingress: [] } };
  const own = { create: https, depends_on: ['aws_security_group.parent'] };
  expect(findings({ 'aws_security_group.parent': parent, 'aws_security_group_rule.a': own })).toEqual([]);
});

test('a member that only mirrors a replaced resource is not in its way', () => {
  const sketch = { ...group, 'aws_security_group_rule.a': { replace: https } };
  expect(findings(sketch, { declares: () => false })).toEqual([]);
});

test.each<[string, Pick<Resource, 'declares' | 'ignored'>, string[]]>([
  ['declares it', { declares: () => true, ignored: [] }, ['postgresql-grant-role certain']],
  [
    'declares it, and may ignore changes',
    { declares: () => true, ignored: undefined },
    ['postgresql-grant-role possible'],
  ],
  ['ignores changes to the list', { declares: () => true, ignored: ['roles'] }, []],
  ['leaves the list out', { declares: () => false, ignored: [] }, []],
])('a member is deleted whose parent %s', (_, program, expected) => {
  const sketch = {
    'postgresql_role.parent': { keep: { name: 'app', roles: ['readers'] } },
    'postgresql_grant_role.a': { delete: { role: 'app', grant_role: 'readers' } },
  };
  expect(findings(sketch, program)).toEqual(expected);
});

test('an upsert of a member that is already there is harmless', () => {
  const sketch = {
    'postgresql_role.parent': { keep: { name: 'app', roles: ['readers'] } },
    'postgresql_grant_role.a': { create: { role: 'app', grant_role: 'readers' } },
  };
  expect(findings(sketch)).toEqual([]);
});
