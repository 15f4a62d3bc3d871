/** The steps that apply several states safely, or why there are none. */
import { nameOf } from '../change.js';
import type { Before } from '../kinds/kind.js';
import type { Impasse } from '../result.js';
import type { CrossFindings } from './across.js';
import type { Concern } from './concerns.js';
import { inState } from './merge.js';
import { orderStates, type StateOrder, type StateStep } from './order.js';
import type { StatePlan } from './state.js';

/** An order would let the plans through, and so lose what a failing apply would have saved. */
function lossOnTheWay(concerns: readonly Concern[]): Impasse | undefined {
  const costly = concerns.find(({ move }) => move?.loses !== undefined)?.move;
  if (costly === undefined) return undefined;
  const { from, to, loses } = costly;
  const rules = concerns.filter(({ move }) => move?.from.address === from.address).map(({ hazard }) => hazard.rule);
  return {
    reason: `In every order ${nameOf(from)} is deleted with its ${loses}. Move the object to ${to.state} instead.`,
    operations: [
      { verb: 'delete', address: from.address },
      { verb: 'create', address: to.address },
    ],
    rules: [...new Set(rules)],
  };
}

function lastingConflict(concerns: readonly Concern[]): Impasse | undefined {
  const lasts = ({ hazard, requirement }: Concern): boolean =>
    requirement ? requirement.shape === 'never' && hazard.remedy.name !== 'restore' : hazard.failingOrder.length > 0;
  const hazard = concerns.find(lasts)?.hazard;
  return (
    hazard && {
      reason: `${hazard.certainty === 'possible' ? 'If this finding holds, no' : 'No'} order of the states helps. ${hazard.summary}`,
      operations: hazard.failingOrder,
      rules: [hazard.rule],
    }
  );
}

export function wayOut(
  states: readonly StatePlan[],
  { change, within }: CrossFindings,
  concerns: readonly Concern[],
): readonly StateStep[] | Impasse {
  const impasse = lossOnTheWay(concerns) ?? lastingConflict(concerns);
  if (impasse !== undefined) return impasse;

  const wanted = concerns.flatMap(({ requirement: each }) => (each?.shape === 'before' && !each.mayHarm ? [each] : []));
  const orderFor = (required: readonly Before[]): StateOrder =>
    orderStates(states, change, [...within, ...required.map(({ first, then }) => ({ from: first, to: then }))]);
  // A rule that is itself a guess is heeded where that is possible, and never leaves a change without an order.
  const firm = wanted.filter(({ rule }) => !rule.inferred && !rule.possible);
  let order = orderFor(wanted);
  if ('conflict' in order && firm.length < wanted.length) order = orderFor(firm);
  if ('steps' in order) {
    const orphaned = concerns.flatMap(({ hazard, requirement }) =>
      hazard.remedy.name === 'restore' && requirement ? inState(requirement.other.life.resource).state : [],
    );
    return [...order.steps, ...[...new Set(orphaned)].map((state): StateStep => ({ state, targets: [], again: true }))];
  }
  const nodes = new Set(order.conflict);
  return {
    reason:
      'These operations wait for each other across states. Split the change in two: for an exchange of keys, first give one object a key that is free.',
    operations: order.conflict
      .flatMap((node) => change.operations[node] ?? [])
      .map(({ verb, resource }) => ({ verb, address: resource.address })),
    rules: [
      ...new Set(firm.filter(({ first, then }) => nodes.has(first) && nodes.has(then)).map(({ rule }) => rule.id)),
    ],
  };
}
