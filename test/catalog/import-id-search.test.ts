/** The search for the id of a security group's rule, against a stand-in for the provider's two data sources. */
import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { DataQuery } from '../../src/core/data-query.js';
import { find } from '../../src/core/hazards.js';
import { attributesOf } from '../../src/engines/attributes.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { withFoundIds } from '../../src/run/import-ids.js';
import { buildPlan } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
const rule = (port: number) => ({
  security_group_id: 'sg-1',
  ip_protocol: 'tcp',
  from_port: port,
  to_port: port,
  cidr_ipv4: '10.0.0.0/8',
});
const block = (port: number) => ({ protocol: 'tcp', from_port: port, to_port: port, cidr_blocks: ['10.0.0.0/8'] });
const change = changeFromJson(
  buildPlan({
    'aws_security_group.web': { keep: { id: 'sg-1', ingress: [block(22), block(443)] } },
    'aws_vpc_security_group_ingress_rule.ssh': { create: rule(22) },
    'aws_vpc_security_group_ingress_rule.https': { create: rule(443) },
    'aws_vpc_security_group_ingress_rule.new': { create: rule(80) },
  }),
);

async function search(rules: Record<string, object>) {
  const rounds: (readonly DataQuery[])[] = [];
  const answer = ({ type, arguments: { security_group_rule_id } }: DataQuery) =>
    type.endsWith('rules')
      ? { ids: Object.keys(rules) }
      : { security_group_rule_id, ...rules[String(security_group_rule_id)] };
  const found = await withFoundIds(catalog, change, find(change, catalog).standing, async (queries) => {
    rounds.push(queries);
    return queries.map((query) =>
      attributesOf({ values: answer(query), explainUnknown: () => [], provider: () => [] }),
    );
  });
  return { rounds, result: analyze(change, found) };
}

test('each rule that was inline is imported by the id of its like, in two rounds', async () => {
  const { rounds, result } = await search({
    'sgr-out': { ...rule(443), is_egress: true },
    'sgr-22': { ...rule(22), is_egress: false },
    'sgr-443': { ...rule(443), is_egress: false },
  });
  expect(rounds.map(({ length }) => length)).toEqual([2, 6]);
  expect(rounds[0]?.[0]?.arguments).toEqual({ filter: [{ name: 'group-id', values: ['sg-1'] }] });
  const imports = result.schedule?.stages.flatMap(({ state }) =>
    state.map((each) => 'id' in each && `${each.to} ${each.id}`),
  );
  expect(imports?.sort()).toEqual([
    'aws_vpc_security_group_ingress_rule.https sgr-443',
    'aws_vpc_security_group_ingress_rule.ssh sgr-22',
  ]);
});

test('of two likes neither is taken', async () => {
  const like = (port: number) => ({ ...rule(port), is_egress: false });
  const { result } = await search({ 'sgr-22': like(22), 'sgr-a': like(443), 'sgr-b': like(443) });
  expect(result.impasse?.reason).toMatch(/knows no id by which aws_vpc_security_group_ingress_rule\.https/);
});
