import type { Change, Operation, Order, References, Resource } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import { stringsOf } from '../json.js';
import { type Digest, digestOf } from './digest.js';
import { entriesOf, type Entry, isAliased, showsReplacementSteps } from './entries.js';
import { programGraph } from './graph.js';
import { namesOf } from './names.js';
import { orderOf } from './order.js';
import { ProviderPlaces } from './places.js';
import { PulumiProviders } from './providers.js';
import { Sides } from './sides.js';
import { dependenciesOf, inputDependenciesOf, type ResourceState, type StackState, stackStateOf } from './state.js';
import { isDefaultProvider, parkedFrom, parkingUrn, parseUrn } from './urn.js';
import type { Version } from './version.js';

/** A preview, joined with the state and put in the core's words. */
export interface Preview {
  readonly digest: Digest;
  readonly entries: readonly Entry[];
  readonly change: Change;
}

/** Reasons for a replacement that hold in one run only: `--replace`, or another resource's replacement. */
const PASSING_REASONS = new Set(['id', 'replaceWith', 'deletedWith']);

function labelOf(entry: Entry): string {
  const parked = parkedFrom(entry.urn);
  const kind = entry.type.slice(entry.type.lastIndexOf(':') + 1);
  const remark = entry.pendingDelete ? ' (pending delete)' : parked ? ' (parked)' : '';
  return `${kind}.${parseUrn(parked?.original ?? entry.urn).name}${remark}`;
}

/** Says why `state rename` and `state delete` may not be used on an entry. */
function pinner(entries: readonly Entry[]): (entry: Entry) => string | undefined {
  const shared = new Set(entries.filter((entry) => entry.pendingDelete).map((entry) => entry.urn));
  const named = entries.some((entry) => entry.deletedEarly)
    ? new Set(entries.flatMap(({ old }) => (old ? [...dependenciesOf(old)] : [])))
    : undefined;
  return ({ old, deletedEarly, pendingDelete }) => {
    if (old === undefined) return undefined;
    if (pendingDelete) return 'an earlier update left its delete pending, and Pulumi cannot rename such an entry';
    if (shared.has(old.urn)) return 'it shares its URN with a pending delete, and Pulumi cannot tell the two apart';
    if (old.protect) return 'it is protected';
    if (deletedEarly && named?.has(old.urn)) return 'it is deleted before it is replaced, and others depend on it';
    return undefined;
  };
}

/** `aliases` gives the program's URN for the state's. A parent or a provider is no reference. */
function referencesOf(state: ResourceState, aliases: ReadonlyMap<string, string>): References {
  const urns = [...stringsOf(state.raw.dependencies), ...inputDependenciesOf(state)];
  return { blocks: [...new Set(urns.map((urn) => aliases.get(urn) ?? urn))], complete: true };
}

interface ReadContext {
  readonly sides: Sides;
  readonly places: ProviderPlaces;
  readonly aliases: ReadonlyMap<string, string>;
}

function resourceOf(entry: Entry, { sides, places, aliases }: ReadContext, pinned: string | undefined): Resource {
  const { action, old, goal } = entry;
  const stored = old ?? (action === 'keep' ? goal : undefined);
  const planned = goal ?? (action === 'keep' ? old : undefined);
  const before = stored && sides.before(entry, stored);
  const after = action === 'keep' ? before : goal && sides.after(entry, goal);
  const parked = parkedFrom(entry.urn);
  const { type, property } = namesOf(entry.type);
  return {
    address: entry.address,
    label: labelOf(entry),
    type,
    nativeName: property,
    // A program has no `count`, so the resources of one type under one kind of parent stand for instances.
    instanceOf: [{ group: parseUrn(entry.urn).qualifiedType, instance: entry.address }],
    action,
    ...(type !== entry.type && { nativeType: entry.type }),
    ...(stored && before && { before, placeBefore: places.of(stored, old ? 'before' : 'after') }),
    ...(after && { after }),
    ...(planned && { placeAfter: places.of(planned, goal ? 'after' : 'before') }),
    ...(old && { referencesBefore: referencesOf(old, aliases) }),
    ...(goal && { referencesAfter: referencesOf(goal, aliases) }),
    ...(entry.importing && { importing: entry.importing }),
    ...(isAliased(entry) && { movedFrom: old?.urn }),
    ...(action === 'replace' && entry.step?.replaceReasons.some((key) => PASSING_REASONS.has(key)) && { forced: true }),
    ...(entry.pendingDelete && { remainderOf: entry.urn }),
    ...(pinned !== undefined && { pinned }),
    ...((old?.protect === true || goal?.protect === true) && { protected: true }),
    ...(parked && { parkedRank: parked.rank, parkedFrom: parked.original }),
  };
}

/** The addresses of the entries that depend on a resource which the preview does not show. */
function behindHidden(entries: readonly Entry[]): ReadonlySet<string> {
  const shown = new Set(entries.map((entry) => entry.urn));
  const found = new Set<string>();
  for (const [{ address, goal }, dependencies] of programGraph(entries)) {
    const hidden = goal && [...dependenciesOf(goal)].some((urn) => !shown.has(urn) && !isDefaultProvider(urn));
    if (hidden || dependencies.some((other) => found.has(other.address))) found.add(address);
  }
  return found;
}

function notesOf(state: StackState | undefined, samesShown: boolean, halvesShown: boolean): string[] {
  if (state !== undefined) {
    return state.pendingOperations === 0
      ? []
      : [
          `A killed update left ${state.pendingOperations} operation(s) pending in the state, so objects may exist ` +
            'that it does not record. Run `pulumi refresh` to settle them.',
        ];
  }
  const unjudged = [
    ...(samesShown ? [] : ['the resources that do not change, what they hold and the order that runs through them']),
    ...(halvesShown ? [] : ['deletes left pending by a failed update']),
    'the account and region that providers had at the last update',
  ];
  return [`Not judged without the stack's state (\`pulumi stack export\`): ${unjudged.join('; ')}.`];
}

function requireSameStack(digest: Digest, state: StackState): void {
  const stackOf = (urn: string): string => `${parseUrn(urn).project}/${parseUrn(urn).stack}`;
  const [step] = digest.steps;
  const [stored] = state.resources;
  if (step === undefined || stored === undefined || stackOf(step.old?.urn ?? step.urn) === stackOf(stored.urn)) return;
  throw new SafeorderError(
    `The preview is of stack ${stackOf(step.urn)}, but the state is of ${stackOf(stored.urn)}.`,
    'Export the state of the stack that was previewed.',
  );
}

/** `version` is given for a preview that safeorder made itself, which shows unchanged resources and both halves of a replacement. */
export function previewOf(digest: Digest, state: StackState | undefined, version?: Version): Preview {
  const whole = version !== undefined;
  if (state !== undefined) requireSameStack(digest, state);
  const halvesShown = whole || showsReplacementSteps(digest);
  const entries = entriesOf(digest, state, halvesShown);
  const samesShown = whole || entries.some((entry) => entry.managed && entry.step?.op === 'same' && !isAliased(entry));
  const providers = new PulumiProviders(entries, digest.config);
  const aliases = new Map(entries.filter(isAliased).map(({ old, urn }) => [old?.urn ?? urn, urn]));
  const context = { sides: new Sides(entries, providers), places: new ProviderPlaces(providers), aliases };
  const pinOf = pinner(entries);
  const resources: Resource[] = [];
  const operations: Operation[] = [];
  const writes = new Map<Entry, number>();
  const deletes = new Map<Entry, number>();
  for (const entry of entries) {
    if (!entry.managed) continue;
    const { action } = entry;
    const resource = resourceOf(entry, context, pinOf(entry));
    resources.push(resource);
    if (action === 'create' || action === 'update' || action === 'replace') {
      writes.set(entry, operations.push({ resource, verb: action === 'update' ? 'update' : 'create' }) - 1);
    }
    if (action === 'delete' || (action === 'replace' && entry.old?.retainOnDelete === false)) {
      deletes.set(entry, operations.push({ resource, verb: 'delete' }) - 1);
    }
  }

  const buildOrder = (): Order => {
    const order = orderOf(
      entries,
      { count: operations.length, writes, deletes },
      version?.tripsOnStaleDependencies ?? false,
    );
    const unsure = state === undefined && !samesShown ? behindHidden(entries) : new Set<string>();
    if (unsure.size === 0) return order;
    return {
      ...order,
      mayHide: (first, then) => first.verb !== 'delete' && then.verb !== 'delete' && unsure.has(then.resource.address),
    };
  };
  let order: Order | undefined;
  const change: Change = {
    engine: 'Pulumi',
    resources,
    operations,
    order: () => (order ??= buildOrder()),
    parkingAddress: (resource, rank) => parkingUrn(resource.address, rank),
    notes: notesOf(state, samesShown, halvesShown),
  };
  return { digest, entries, change };
}

/** Reads the output of `pulumi preview --json`, with that of `pulumi stack export` if there is one. Runs nothing. */
export function changeFromPreview(preview: unknown, state?: unknown): Change {
  return previewOf(digestOf(preview), state === undefined ? undefined : stackStateOf(state)).change;
}
