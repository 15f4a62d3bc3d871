/** An order in which to apply the states, whole where that is safe, and otherwise in targeted stages. */
import { type Arc, components, cycleThrough, groupBy } from '../graph.js';
import { inState, type MergedChange } from './merge.js';
import { qualified, type StatePlan } from './state.js';

export interface StateStep {
  readonly state: string;
  /** Addresses within the state. With none, the step applies all that is left there. */
  readonly targets: readonly string[];
  /** The state is planned anew, to put back what has gone with a parent in another state. */
  readonly again?: true;
}

/** `conflict` has the nodes of a cycle that no stages break. */
export type StateOrder = { readonly steps: readonly StateStep[] } | { readonly conflict: readonly number[] };

export const hasWork = ({ change }: StatePlan): boolean =>
  change.resources.some(({ action, importing, movedFrom }) => action !== 'keep' || importing || movedFrom);

/** The states in groups that wait for each other in a circle, earlier groups first. */
function circlesOf(states: readonly StatePlan[], waits: readonly (readonly [string, string])[]): StatePlan[][] {
  const indexes = new Map(states.map(({ name }, index) => [name, index]));
  const dependencies = states.flatMap(({ name, after }) => after.map((earlier) => [earlier, name] as const));
  const arcs = [...dependencies, ...waits].map(([first, then]) => ({
    from: indexes.get(first) as number,
    to: indexes.get(then) as number,
  }));
  const rank = components(states.length, arcs);
  const circles = [...groupBy(states, ({ name }) => rank[indexes.get(name) as number] as number)];
  // `after` holds every earlier state, so a dependency always has a shorter one than its dependents.
  return circles.sort(([a], [b]) => a - b).map(([, each]) => each.sort((a, b) => a.after.length - b.after.length));
}

/** What one run has to do together: the halves of a replacement, and all that a state's own schedule deals with. */
function tiesIn(circle: readonly StatePlan[], { operations }: MergedChange): Arc[] {
  const nodesAt = groupBy(operations.keys(), (node) => operations[node]?.resource.address);
  const groups = circle.flatMap(({ name, change, result }) =>
    [
      ...change.resources.flatMap(({ action, address }) => (action === 'replace' ? [[address]] : [])),
      ...result.hazards.map(({ resources }) => resources),
      ...result.renames.map(({ from, to }) => [from, to]),
    ].map((addresses) => addresses.flatMap((address) => nodesAt.get(qualified(name, address)) ?? [])),
  );
  return groups.flatMap((nodes) =>
    nodes.map((from, index) => ({ from, to: nodes[(index + 1) % nodes.length] ?? from })),
  );
}

/**
 * A unit that depends on another may need what that one creates or updates, for reasons that no rule knows. It cannot
 * need its deletes. So the writes keep their order, through one new node for each dependency, unless a rule forbids it.
 */
function writesInOrder(circle: readonly StatePlan[], change: MergedChange, stateAt: string[], arcs: Arc[]): Arc[] {
  const { operations } = change;
  const nodes = [...operations.keys()].filter((node) => operations[node]?.verb !== 'delete');
  const writes = groupBy(nodes, (node) => stateAt[node]);
  const names = new Set(circle.map(({ name }) => name));
  const waits = circle.flatMap(({ name, after }) =>
    after
      .filter((earlier) => names.has(earlier))
      .map((earlier) => {
        const barrier = stateAt.push(earlier) - 1;
        return [
          ...(writes.get(earlier) ?? []).map((from) => ({ from, to: barrier })),
          ...(writes.get(name) ?? []).map((to) => ({ from: barrier, to })),
        ];
      }),
  );
  const component = components(stateAt.length, [...arcs, ...waits.flat()]);
  return waits.filter((each) => each.every(({ from, to }) => component[from] !== component[to])).flat();
}

function reached(starts: Iterable<number>, next: (node: number) => readonly number[]): Set<number> {
  const nodes = new Set(starts);
  for (const node of nodes) for (const each of next(node)) nodes.add(each);
  return nodes;
}

/**
 * Applies a whole state whenever one waits for no other, and else the least part of one that another waits for:
 *
 *     roles    creates "new", deletes "old"          needs    create "new", then the update, then delete "old"
 *     app      gives a schema from "old" to "new"    steps    roles with -target for "new"; app; roles
 */
function stagesFor(circle: readonly StatePlan[], change: MergedChange, required: readonly Arc[]): StateOrder {
  const within = change.withinStates();
  const stateAt = [...within.stateAt];
  const names = new Set(circle.map(({ name }) => name));
  const inCircle = ({ from, to }: Arc): boolean => names.has(stateAt[from] ?? '') && names.has(stateAt[to] ?? '');
  const crosses = ({ from, to }: Arc): boolean => stateAt[from] !== stateAt[to];
  // A target takes along all that leads to it, whatever the kind of edge.
  const firm = [...within.edges, ...required, ...tiesIn(circle, change)].filter(inCircle);
  const component = components(stateAt.length, firm);
  const stuck = firm.find((arc) => crosses(arc) && component[arc.from] === component[arc.to]);
  if (stuck !== undefined) return { conflict: cycleThrough(stuck, firm).map(({ from }) => from) };

  const arcs = [...firm, ...writesInOrder(circle, change, stateAt, firm)];
  const inner = arcs.filter((arc) => !crosses(arc));
  const [leaving, entering] = [groupBy(inner, ({ from }) => from), groupBy(inner, ({ to }) => to)];
  const done = new Set<number>();
  const steps: StateStep[] = [];
  let [left, waits] = [circle.map(({ name }) => name), arcs.filter(crosses)];
  while (left.length > 0) {
    const whole = left.find((name) => waits.every(({ to }) => stateAt[to] !== name));
    if (whole !== undefined) {
      steps.push({ state: whole, targets: [] });
      left = left.filter((name) => name !== whole);
      waits = waits.filter(({ from }) => stateAt[from] !== whole);
      continue;
    }
    const blocked = reached(
      waits.map(({ to }) => to),
      (node) => leaving.get(node)?.map(({ to }) => to) ?? [],
    );
    const parts = left.flatMap((state) => {
      const awaited = waits.map(({ from }) => from).filter((node) => stateAt[node] === state && !blocked.has(node));
      const nodes = reached(awaited, (node) => entering.get(node)?.map(({ from }) => from) ?? []);
      const resources = [...nodes].flatMap((node) => (done.has(node) ? [] : (change.operations[node]?.resource ?? [])));
      const targets = resources.map((each) => inState(each).own).map((own) => own.remainderOf ?? own.address);
      return nodes.size === 0 ? [] : [{ state, nodes, targets: [...new Set(targets)] }];
    });
    // Barriers alone cost no run.
    const next = parts.find((part) => part.targets.length === 0) ?? parts[0];
    if (next === undefined) throw new Error('The waits between states form a cycle.');
    const { state, nodes, targets } = next;
    if (targets.length > 0) steps.push({ state, targets });
    for (const node of nodes) done.add(node);
    waits = waits.filter(({ from }) => !done.has(from));
  }
  return { steps };
}

/** `required` are the orders that the rules ask for, within states and between them, as nodes of the merged change. */
export function orderStates(states: readonly StatePlan[], change: MergedChange, required: readonly Arc[]): StateOrder {
  const stateOf = (node: number): string => change.operations[node]?.resource.state ?? '';
  const waits = required.map(({ from, to }) => [stateOf(from), stateOf(to)] as const).filter(([a, b]) => a !== b);
  const steps: StateStep[] = [];
  for (const circle of circlesOf(states, waits).map((each) => each.filter(hasWork))) {
    const order =
      circle.length > 1
        ? stagesFor(circle, change, required)
        : { steps: circle.map(({ name }) => ({ state: name, targets: [] })) };
    if ('conflict' in order) return order;
    steps.push(...order.steps);
  }
  return { steps };
}
