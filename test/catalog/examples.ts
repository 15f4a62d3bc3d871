/** Spells out a rule's examples, short forms included, as plans. */
import { listed, type RuleSource } from '../../src/catalog/format.js';
import type { Rule } from '../../src/core/rules.js';
import { mapLeaves, type PlanSketch } from '../support/plan-builder.js';

type Attributes = Record<string, unknown>;
interface Examples {
  readonly fires: readonly PlanSketch[];
  readonly quiet: readonly PlanSketch[];
}

export function examplesOf(rule: Rule, { examples = {} }: RuleSource): Examples {
  const { same, different, target, referrer } = examples;
  const all: Examples[] = [{ fires: listed(examples.fires), quiet: listed(examples.quiet) }];
  if (same || different) {
    if (!same || !('holders' in rule)) throw new Error('"different" needs "same", and a rule with holders.');
    all.push(...(rule.holders[0]?.types ?? []).map((type) => renaming(type, same, different)));
  }
  if (target || referrer) {
    if (!target || !referrer || 'holders' in rule)
      throw new Error('"target" and "referrer" go together, in link rules.');
    const address = `${rule.target.types[0]}.target`;
    const types = rule.referrers[0]?.types ?? [];
    all.push(...types.map((type) => link(rule.kind, address, target, `${type}.referrer`, referrer)));
  }
  return { fires: all.flatMap(({ fires }) => fires), quiet: all.flatMap(({ quiet }) => quiet) };
}

function renaming(type: string, same: Attributes, different?: Attributes): Examples {
  const plan = (create: Attributes) => ({ [`${type}.old`]: { delete: same }, [`${type}.new`]: { create } });
  return { fires: [plan(same)], quiet: different ? [plan({ ...same, ...different })] : [] };
}

function link(kind: string, to: string, target: Attributes, from: string, written: Attributes): Examples {
  const naming = (change: (path: string) => unknown): Attributes =>
    mapLeaves(written, (leaf) => (String(leaf).startsWith('=target.') ? change(leaf.slice('=target.'.length)) : leaf));
  const referrer = naming((path) => `=${to}.${path}`);
  if (kind === 'in-use') {
    const elsewhere = naming(() => 'another');
    if (JSON.stringify(elsewhere) === JSON.stringify(written)) throw new Error('The referrer has no "=target.<name>".');
    return {
      fires: [{ [to]: { delete: target }, [from]: { update: referrer, set: elsewhere } }],
      quiet: [{ [to]: { delete: target }, [from]: { delete: referrer } }],
    };
  }
  if (kind === 'lost-child') {
    const child = { keep: referrer, depends_on: [to] };
    return {
      fires: [{ [to]: { replace: target }, [from]: child }],
      quiet: [{ [to]: { update: target, set: { description: 'changed' } }, [from]: child }],
    };
  }
  const literal = naming((path) => {
    const step = (value: unknown, name: string) => listed(value as Attributes)[0]?.[name];
    const value = path
      .replace(/\[\d+\]/g, '')
      .split('.')
      .reduce<unknown>(step, target);
    if (value === undefined) throw new Error(`The target does not state ${path}.`);
    return value;
  });
  return {
    fires: [{ [to]: { create: target }, [from]: { create: literal } }],
    quiet: [{ [to]: { create: target }, [from]: { create: literal, depends_on: [to] } }],
  };
}
