/** Puts a scenario in safeorder's terms: its laws as rules, and its plan as the JSON that an engine would print. */
import type { Change } from '../../src/core/change.js';
import type { Catalog, Rule, Selector } from '../../src/core/rules.js';
import { PlanJson } from '../../src/engines/terraform/plan-json.js';
import { changeOf } from '../../src/engines/terraform/read.js';
import * as pulumi from '../engines/pulumi/sketch.js';
import { buildPlan, type ResourceSketch } from '../support/plan-builder.js';
import type { Law, Type } from './api.js';
import { createsFirst, type Entry, type Planned, referencesOf } from './engine.js';
import type { Scenario } from './scenario.js';

const TOKENS = { parent: 'test:index:Parent', child: 'test:index:Child' };

function ruleOf(law: Law, { linkBy, recreatable, previewed }: Scenario, highestPriority: number): Rule {
  const part = (path: string) => ({ from: [path] });
  const select = (type: Type, key: string[], more = {}): Selector => ({
    types: [`demo_${type}`, TOKENS[type]],
    scope: [part('zone')],
    key: key.map(part),
    names: key.includes('name'),
    // Only the engine knows what else a parent's replacement would replace.
    recreatable: recreatable && (type === 'child' || previewed),
    ...more,
  });
  const base = { id: Object.values(law).join('-'), fact: 'A law of the model.', evidence: 'user' as const };
  switch (law.kind) {
    case 'unique': {
      const spare =
        law.key === 'name'
          ? ({ kind: 'name', attribute: 'name', template: 'tmp-{token}' } as const)
          : ({
              kind: 'number',
              attribute: 'priority',
              min: 1,
              max: highestPriority,
              ordered: true,
              matchers: ['path'],
            } as const);
      return { ...base, kind: 'unique', holders: [select(law.type, [law.key])], ...(law.spare && { spare }) };
    }
    case 'clobber':
      return { ...base, ...law, holders: [select('child', ['name'], { overwrites: ['*'] })] };
    case 'exclusive':
      return { ...base, kind: law.kind, holders: [select('child', ['disk'], { owner: part('owner') })] };
    case 'overlap':
      return {
        ...base,
        kind: law.kind,
        holders: [select('child', [], { range: { from: part('low'), to: part('high') } })],
      };
    case 'quota':
    case 'serial':
      return { ...base, ...law, holders: [select(law.type, [])] };
    default: {
      const [target, referrer] = [
        select('parent', [linkBy], { scope: [] }),
        select('child', ['parent'], { scope: [] }),
      ];
      return { ...base, kind: law.kind, target, referrers: [referrer] };
    }
  }
}

export function catalogOf(scenario: Scenario, highestPriority = 9): Catalog {
  const rules = scenario.laws.map((law) => ruleOf(law, scenario, highestPriority));
  // Calling every type inert turns the inferred rules off: the model has no laws but its own.
  return { rulesFor: () => rules, isInert: () => true, waivers: [] };
}

function terraformChange(scenario: Scenario, plan: readonly Planned[]): Change {
  const sketchOf = (planned: Planned): ResourceSketch => {
    const { action, before, after, declaration } = planned;
    const old = before && { ...before.object.values, id: before.object.id };
    const link = declaration?.parent && { parent: `=${declaration.parent}.${scenario.linkBy}` };
    const unlinked = old && 'parent' in old && { parent: null };
    const goal = { ...unlinked, ...after?.object.values, ...link };
    const common = {
      depends_on: declaration && referencesOf(declaration),
      create_before_destroy: createsFirst(planned),
    };
    return {
      ...common,
      [action]: old ?? goal,
      ...((action === 'update' || action === 'replace') && { set: goal }),
    } as ResourceSketch;
  };
  const json = buildPlan(Object.fromEntries(plan.map((each) => [each.address, sketchOf(each)])));
  const at = (address: string) => plan.find((each) => each.address === address) as Planned;
  for (const entry of json.prior_state.values.root_module.resources ?? []) {
    const { before, after, action } = at(entry.address);
    entry.depends_on = (action === 'keep' ? after : before)?.dependencies;
  }
  for (const change of json.resource_changes)
    if (at(change.address).forced) change.action_reason = 'replace_by_request';
  return changeOf(new PlanJson(json), {
    createFirst: new Set(plan.filter(createsFirst).map(({ address }) => address)),
  });
}

function pulumiChange(scenario: Scenario, plan: readonly Planned[]): Change {
  const tokenOf = (address: string) => TOKENS[address.startsWith('demo_parent') ? 'parent' : 'child'];
  const stateOf = (address: string, { object, dependencies }: Entry, more = {}) =>
    pulumi.resource(address, {
      type: tokenOf(address),
      id: object.id,
      inputs: object.values,
      dependencies: dependencies.map((each) => pulumi.urn(each, tokenOf(each))),
      ...more,
    });
  // A state lists each entry after those that it depends on.
  const depthOf = (address: string): number =>
    Math.max(-1, ...(plan.find((each) => each.address === address)?.before?.dependencies ?? []).map(depthOf)) + 1;
  const sorted = plan.toSorted((a, b) => depthOf(a.address) - depthOf(b.address));
  const steps = sorted.map(({ address, action, before, after, declaration, forced }) => {
    const parent = plan.find((each) => each.address === declaration?.parent);
    const unknown = scenario.linkBy === 'id' && parent && parent.after?.object.id !== parent.before?.object.id;
    const inputs = { ...after?.object.values, ...(unknown && { parent: pulumi.UNKNOWN_TEXT }) };
    const uses = parent ? { parent: [pulumi.urn(parent.address, TOKENS.parent)] } : {};
    const old = stateOf(address, (before ?? after) as Entry);
    const goal = after ? stateOf(address, after, { inputs, uses, id: undefined }) : old;
    const changed = Object.keys({ ...before?.object.values, ...inputs }).filter(
      (name) => before?.object.values[name] !== after?.object.values[name],
    );
    if (action === 'replace') return pulumi.replace(old, goal, forced ? ['id'] : changed);
    if (action === 'update') return pulumi.update(old, goal, changed);
    return action === 'keep' ? pulumi.same(old, goal) : action === 'create' ? pulumi.create(goal) : pulumi.remove(old);
  });
  return pulumi.sketch(steps).change;
}

export const changeFor = (scenario: Scenario, plan: readonly Planned[]) =>
  (scenario.engine === 'terraform' ? terraformChange : pulumiChange)(scenario, plan);

/** The model's address for one of safeorder's. */
export const modelAddress = (address: string) => address.replace(/^urn:.*::/, '');
