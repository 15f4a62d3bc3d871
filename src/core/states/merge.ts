/** The plans of several states as one change, in which every address starts with the name of its state. */
import type { Attributes, Change, Edge, Operation, Order, References, Resource, Tree } from '../change.js';
import { memoized, once } from '../lazy.js';
import { covers, type Place } from '../places.js';
import type { Catalog } from '../rules.js';
import { DEFAULT, type Value } from '../values.js';
import type { PlaceEvidence } from './evidence.js';
import { ISLAND, islandReader } from './islands.js';
import { type Premise, sharedPlaces } from './shared-places.js';
import { qualified, type StatePlan } from './state.js';

interface Surroundings {
  readonly state: string;
  readonly placeOf: (own: Place) => Place;
  readonly islandOf: (own: Place | undefined) => Value;
  /** Whether a setting that the provider block does not show is taken to be whatever another state's is. */
  readonly fillsIn: (type: string, setting: string) => boolean;
}

const isOwn = ({ kind }: Value): boolean => kind === 'fresh' || kind === 'opaque';
const FILLED_IN = [DEFAULT];

/** The same block in two states makes two objects, and the same expression has two values. */
class StateAttributes implements Attributes {
  constructor(
    private readonly own: Attributes,
    private readonly holder: Pick<Resource, 'type' | 'placeBefore' | 'placeAfter'>,
    private readonly around: Surroundings,
  ) {}

  read(path: readonly string[]): readonly Value[] {
    const { holder, around } = this;
    const { state, fillsIn } = around;
    if (path[1] === ISLAND) return [around.islandOf(holder.placeBefore ?? holder.placeAfter)];
    const values = this.own.read(path);
    if (path[0] === 'provider' && path.length > 1)
      return values.every(isOwn) && fillsIn(holder.type, path.slice(1).join('.')) ? FILLED_IN : values;
    if (!values.some(isOwn)) return values;
    return values.map((value) => {
      if (value.kind === 'fresh') return { ...value, address: qualified(state, value.address) };
      return value.kind === 'opaque' && value.origin ? { ...value, origin: qualified(state, value.origin) } : value;
    });
  }

  tree(): Tree {
    return this.own.tree();
  }
}

export class StateResource implements Resource {
  readonly state: string;
  readonly address: string;
  readonly type: string;
  readonly nativeType: string | undefined;
  readonly action: Resource['action'];
  readonly before: Attributes | undefined;
  readonly after: Attributes | undefined;

  constructor(
    /** As its own plan has it. */
    readonly own: Resource,
    private readonly around: Surroundings,
  ) {
    const { address, type, before, after } = own;
    this.state = around.state;
    this.address = qualified(around.state, address);
    this.type = type;
    this.nativeType = own.nativeType;
    this.action = own.action;
    this.before = before && new StateAttributes(before, own, around);
    this.after = after && new StateAttributes(after, own, around);
  }

  get label(): string | undefined {
    return this.own.label && qualified(this.state, this.own.label);
  }

  get placeBefore(): Place | undefined {
    const place = this.own.placeBefore;
    return place && this.around.placeOf(place);
  }

  get placeAfter(): Place | undefined {
    const place = this.own.placeAfter;
    return place && this.around.placeOf(place);
  }

  get referencesAfter(): References | undefined {
    const references = this.own.referencesAfter;
    return references && { ...references, blocks: references.blocks.map((block) => qualified(this.state, block)) };
  }

  get importing(): Resource['importing'] {
    return this.own.importing;
  }

  get ignored(): Resource['ignored'] {
    return this.own.ignored;
  }

  get touched(): Resource['touched'] {
    return this.own.touched;
  }

  get identity(): Resource['identity'] {
    return this.own.identity;
  }

  nativeName(attribute: string): string {
    return this.own.nativeName?.(attribute) ?? attribute;
  }

  declares(argument: string): boolean | undefined {
    return this.own.declares?.(argument);
  }
}

export interface MergedChange extends Change {
  readonly resources: readonly StateResource[];
  readonly untargeted: readonly StateResource[];
  /** The order that each engine keeps in its own state, with the state of each node. */
  withinStates(): { readonly edges: readonly Edge[]; readonly stateAt: readonly string[] };
}

/** Every resource of a merged change is one. */
export const inState = (resource: Resource): StateResource => resource as StateResource;

function orderWithinStates(states: readonly StatePlan[]): ReturnType<MergedChange['withinStates']> {
  const stateAt = states.flatMap(({ name, change }) => change.operations.map(() => name));
  const edges: Edge[] = [];
  let firstOperation = 0;
  for (const { name, change } of states) {
    const [{ length }, order, firstBarrier] = [change.operations, change.order(), stateAt.length];
    const moved = (node: number): number => (node < length ? firstOperation + node : firstBarrier + node - length);
    for (const { from, to, kind } of order.edges) edges.push({ from: moved(from), to: moved(to), kind });
    for (let node = length; node < order.size; node++) stateAt.push(name);
    firstOperation += length;
  }
  return { edges, stateAt };
}

/** Each state gets a barrier before its operations and one after them, and a dependency joins two of those. */
function orderOf(states: readonly StatePlan[], change: MergedChange): Order {
  const { edges: within, stateAt } = change.withinStates();
  const starts = new Map(states.map(({ name }, index) => [name, stateAt.length + 2 * index]));
  const startOf = (name: string): number => starts.get(name) as number;
  const edges = [...within];
  const wait = (from: number, to: number): void => void edges.push({ from, to, kind: 'dependency' });
  for (const { name, after } of states) for (const earlier of after) wait(startOf(earlier) + 1, startOf(name));
  if (edges.length > within.length) {
    change.operations.forEach((_, node) => {
      const start = startOf(stateAt[node] as string);
      wait(start, node);
      wait(node, start + 1);
    });
  }
  const orders = new Map(states.map(({ name, change: own }) => [name, own.order()]));
  const ownOf = ({ resource, verb }: Operation): Operation => ({ resource: inState(resource).own, verb });
  return {
    size: stateAt.length + 2 * states.length,
    edges,
    mayHide: (first, then) =>
      first.resource.state === then.resource.state &&
      orders.get(inState(first.resource).state)?.mayHide?.(ownOf(first), ownOf(then)) === true,
  };
}

export function merge(
  states: readonly StatePlan[],
  catalog: Catalog,
  evidence: PlaceEvidence,
  premise: Premise,
): MergedChange {
  const [placeOf, islandOf] = [sharedPlaces(evidence, premise), islandReader(evidence, premise)];
  // Only states that are one place meet under this premise, so what one leaves to the environment is what the other says.
  const moves = memoized((type) => memoized((setting) => !covers(catalog.settingsOf?.(type).neutral, setting)));
  const fillsIn = (type: string, setting: string): boolean => premise === 'proved' && moves(type)(setting);
  const [resources, untargeted, operations]: [StateResource[], StateResource[], Operation[]] = [[], [], []];
  const everyAround = states.map(({ name, change }) => {
    const around = { state: name, placeOf, islandOf, fillsIn };
    const merged = new Map(change.resources.map((own) => [own, new StateResource(own, around)]));
    for (const each of merged.values()) resources.push(each);
    for (const own of change.untargeted ?? []) untargeted.push(new StateResource(own, around));
    for (const { resource, verb } of change.operations)
      operations.push({ resource: merged.get(resource) as Resource, verb });
    return { change, around };
  });
  const change: MergedChange = {
    engine: [...new Set(states.map((state) => state.change.engine))].join(', '),
    resources,
    untargeted,
    operations,
    dataSources: memoized((type) =>
      everyAround.flatMap(({ change: own, around }) =>
        (own.dataSources?.(type) ?? []).map((each) => new StateAttributes(each, { type }, around)),
      ),
    ),
    withinStates: once(() => orderWithinStates(states)),
    order: once(() => orderOf(states, change)),
    // No schedule is made for the merged change, so nothing is parked.
    parkingAddress: ({ address }) => address,
    notes: [],
  };
  return change;
}
