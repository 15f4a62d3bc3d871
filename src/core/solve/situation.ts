import { callsForRemedy, isMet, requirementsOf, type Rulebook, type Waits, waiversOf } from '../check.js';
import { type Arc, at, components, groupBy, type Precedence, reachability } from '../graph.js';
import type { Before, Requirement } from '../kinds/kind.js';
import { underDoubt } from './doubts.js';
import type { ScheduleDraft, DraftEdge } from './draft.js';

/** `to` may not be in an earlier stage than `from`; if `strict`, nor in the same one. */
export interface Constraint extends Arc {
  readonly strict: boolean;
  readonly edge?: DraftEdge;
  readonly requirement?: Before;
}

/** Where a draft stands. */
export interface Situation {
  readonly rules: Rulebook['rules'];
  readonly requirements: readonly Requirement[];
  readonly unmet: readonly Requirement[];
  readonly constraints: readonly Constraint[];
  /** Cycles that no parking can open: they consist of requirements and real dependencies. */
  readonly hardDeadlocks: readonly Deadlock[];
  /** Every cycle that no stages can satisfy. */
  readonly deadlocks: readonly Deadlock[];
}

/** The constraints inside one strongly connected component that holds a strict one. */
export type Deadlock = readonly Constraint[];

/** The constraints that lie on a cycle, by strongly connected component. */
function cyclicComponents(size: number, constraints: readonly Constraint[]): Deadlock[] {
  const component = components(size, constraints);
  const inner = constraints.filter(({ from, to }) => component[from] === component[to]);
  return [...groupBy(inner, ({ from }) => at(component, from)).values()];
}

const isDeadlock = (component: Deadlock): boolean => component.some((each) => each.strict);

export function deadlocksOf(size: number, constraints: readonly Constraint[]): Deadlock[] {
  return cyclicComponents(size, constraints).filter(isDeadlock);
}

export function activeRequirements(draft: ScheduleDraft, rulebook: Rulebook, order: Precedence): Requirement[] {
  const waits: Waits = () => ({
    size: draft.size,
    edges: draft.edges.filter((edge) => edge.kind !== 'targeting' && draft.isLive(edge)),
  });
  const requirements = underDoubt(requirementsOf(rulebook.rules, draft.timeline, order, waits), rulebook);
  if (rulebook.waivers.length === 0) return requirements;
  return requirements.filter((requirement) => waiversOf(requirement, draft.timeline, rulebook.waivers).length === 0);
}

/** The engine's edges as constraints. One that the engine would no longer keep by itself is strict. */
export function edgeConstraints(draft: ScheduleDraft): Constraint[] {
  const { tasks } = draft.timeline;
  const moved = draft.movedAddresses();
  const isUnsettled = moved.length > 0 ? draft.order.unsettledBy?.(moved) : undefined;
  // A create at an address whose old entry has left has none of that entry's recorded dependencies.
  const vacated = new Set(draft.order.unsettledBy ? [...moved, ...draft.forgotten.map(({ address }) => address)] : []);
  const lifecycleEdges = vacated.size > 0 ? draft.edges.filter(({ kind }) => kind === 'lifecycle') : [];
  const besideLifecycle = new Set(lifecycleEdges.flatMap(({ from, to }) => [from, to]));
  const losesHold = (node: number, other: number): boolean => {
    const own = tasks[node];
    const partner = tasks[other];
    if (own === undefined || own.resource === partner?.resource) return false;
    const concernsDelete = own.verb === 'delete' || (partner ? partner.verb === 'delete' : besideLifecycle.has(other));
    return concernsDelete && (vacated.has(own.resource.address) || isUnsettled?.(own.resource) === true);
  };
  const cutByParking = ({ from, to, kind }: DraftEdge): boolean => {
    // What an earlier run parked is ordered by its rank, of which the engine knows nothing.
    if (!draft.order.holdsWhenParked || tasks[to]?.resource.parkedRank !== undefined)
      return draft.parked.has(from) || draft.parked.has(to);
    return kind === 'lifecycle' && draft.parked.has(from);
  };
  const isDisturbed = vacated.size > 0 || draft.parked.size > 0;
  return draft.liveEdges().map((edge) => {
    const { from, to, kind } = edge;
    const loose =
      isDisturbed && kind !== 'targeting' && (cutByParking(edge) || losesHold(from, to) || losesHold(to, from));
    return { from, to, edge, strict: kind === 'step' || loose };
  });
}

/**
 * Turns the engine's edges and the rules' requirements into constraints on stages, and finds those that contradict
 * each other. An object in use is replaced, and the engine deletes first:
 *
 *     delete old ≤ create new     a lifecycle edge
 *     create new ≤ update user    a dependency
 *     update user < delete old    required, and strict, since the engine does not keep it by itself
 *
 * That is a deadlock. It is not a hard one: without the lifecycle edge no cycle is left.
 */
export function assess(draft: ScheduleDraft, rulebook: Rulebook): Situation {
  const constraints = edgeConstraints(draft);
  const order = reachability(
    draft.size,
    constraints.filter(({ edge }) => edge?.kind !== 'targeting'),
  );
  const requirements = activeRequirements(draft, rulebook, order);
  const unmet = new Set(requirements.filter((requirement) => callsForRemedy(requirement, order)));
  for (const requirement of requirements) {
    if (requirement.shape !== 'before') continue;
    const strict = unmet.has(requirement) && !isMet(requirement, order);
    const otherwise = !strict && requirement.unless && order.precedes(...requirement.unless) && requirement.unless;
    const [from, to] = otherwise || [requirement.first, requirement.then];
    constraints.push({ from, to, strict, requirement });
  }
  const isHard = ({ edge }: Constraint): boolean => edge?.kind !== 'lifecycle' && edge?.kind !== 'targeting';
  const deadlocks = deadlocksOf(draft.size, constraints);
  return {
    rules: rulebook.rules,
    requirements,
    unmet: [...unmet],
    constraints,
    deadlocks,
    hardDeadlocks: deadlocks.length === 0 ? [] : cyclicComponents(draft.size, constraints.filter(isHard)),
  };
}
