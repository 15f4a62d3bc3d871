/** Turns the requirements that the engine's order does not meet into hazards. */
import type { Change } from './change.js';
import {
  callsForRemedy,
  concurrentPairs,
  requirementsOf,
  resourcesOf,
  type Rulebook,
  rulebookFor,
  waiversOf,
} from './check.js';
import { components, deferred, reachability } from './graph.js';
import { kindOf } from './kinds/index.js';
import type { Requirement } from './kinds/kind.js';
import { describeLag, waitFor } from './kinds/lingering.js';
import { once } from './lazy.js';
import type { Certainty, Hazard, Remedy } from './result.js';
import { type Catalog, sparesChildren } from './rules.js';
import { referenceTo } from './solve/solve.js';
import { Timeline } from './timeline.js';

export interface HazardScan {
  readonly timeline: Timeline;
  readonly rulebook: Rulebook;
  readonly requirements: readonly Requirement[];
  readonly unmet: readonly Requirement[];
  /** Those of `unmet` that are not waived. */
  readonly standing: readonly Requirement[];
  hazardOf(requirement: Requirement, remedy: Remedy): Hazard;
}

const found = new WeakMap<Change, HazardScan>();

/** The matcher, each preview and the report all start from the findings, so they are worked out once. */
export function find(change: Change, catalog: Catalog): HazardScan {
  let findings = found.get(change);
  if (findings?.rulebook.catalog !== catalog)
    found.set(change, (findings = findUnder(change, rulebookFor(change, catalog))));
  return findings;
}

function findUnder(change: Change, rulebook: Rulebook): HazardScan {
  const timeline = new Timeline(change);
  const waits = once(() => change.order().edges.filter(({ kind }) => kind !== 'targeting'));
  const order = deferred(() => reachability(change.order().size, waits()));
  const requirements = requirementsOf(rulebook.rules, timeline, order, () => ({
    size: change.order().size,
    edges: waits(),
  }));

  // A requirement that lies on a cycle, with the engine's edges and other sure requirements, fails in every order.
  const component = once(() => {
    const arcs = requirements.flatMap((each) =>
      each.shape === 'before' &&
      each.sure &&
      (each.unless === undefined || order.precedes(each.unless[1], each.unless[0]))
        ? [{ from: each.first, to: each.then }]
        : [],
    );
    return components(change.order().size, [...waits(), ...arcs]);
  });
  const mayBeOrdered = (first: number, then: number): boolean => {
    const [a, b] = [change.operations[first], change.operations[then]];
    return a !== undefined && b !== undefined && change.order().mayHide?.(a, b) === true;
  };
  const onlyLags = (requirement: Requirement): boolean =>
    requirement.shape === 'before' && requirement.lags === true && !callsForRemedy(requirement, order);
  const certaintyOf = (requirement: Requirement): Certainty => {
    if (!requirement.sure || onlyLags(requirement)) return 'possible';
    switch (requirement.shape) {
      case 'never':
        return 'certain';
      case 'apart':
        return concurrentPairs(requirement.nodes, order).every(([a, b]) => mayBeOrdered(a, b) || mayBeOrdered(b, a))
          ? 'possible'
          : 'race';
      case 'before': {
        const { first, then, unless } = requirement;
        if (order.precedes(first, then)) return 'certain';
        if (component()[first] === component()[then] && (unless === undefined || order.precedes(unless[1], unless[0])))
          return 'certain';
        return mayBeOrdered(first, then) ? 'possible' : 'race';
      }
    }
  };
  const failingOrder = (requirement: Requirement): readonly number[] => {
    if (requirement.shape === 'never') return requirement.nodes.slice(-2);
    if (requirement.shape === 'apart') return concurrentPairs(requirement.nodes, order)[0] ?? [];
    const { first, then } = requirement;
    return order.precedes(first, then) ? [first, then] : [then, first];
  };

  const unmet = requirements.filter((requirement) => callsForRemedy(requirement, order) || onlyLags(requirement));
  return {
    timeline,
    rulebook,
    requirements,
    unmet,
    standing: unmet.filter((each) => waiversOf(each, timeline, rulebook.waivers).length === 0),
    hazardOf(requirement, remedy) {
      const { rule } = requirement;
      // A delete that takes the object from under another entry is no error to any API, whatever the rule's kind.
      const takesAway =
        requirement.twin === true ||
        (requirement.other.selector.inline !== undefined &&
          requirement.shape === 'never' &&
          requirement.subject.start === undefined);
      const silent = takesAway || (kindOf(rule).silent && rule.error === undefined);
      const waits = onlyLags(requirement);
      const nodes = failingOrder(requirement);
      const deletion = nodes.findLastIndex((node) => timeline.verbAt(node) === 'delete');
      return {
        rule: rule.id,
        kind: rule.kind,
        certainty: certaintyOf(requirement),
        silent,
        ...(sparesChildren(rule) && { harm: 'unlinks' }),
        ...(requirement.leftBehind && { harm: 'leaves-behind' }),
        inferred: rule.inferred === true,
        resources: resourcesOf(requirement, timeline).map(({ address }) => address),
        summary: (waits ? describeLag(requirement, timeline) : requirement.describe()).replace(/^the /, 'The '),
        fact: rule.fact,
        error: takesAway ? null : (rule.error ?? null),
        source: rule.source ?? null,
        failingOrder: nodes.flatMap((node) => referenceTo(timeline, node)),
        failsAt:
          silent && deletion >= 0
            ? deletion
            : requirement.shape === 'before' && !requirement.firstFails && !silent && !waits
              ? 0
              : nodes.length - 1,
        remedy: waits && remedy.name === 'reorder' ? waitFor(rule) : remedy,
      };
    },
  };
}
