/** Turns the JSON of a Terraform or OpenTofu plan into a change. */
import type { Action, Attributes, Change, Operation, Order, Resource } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import type { Value } from '../../core/values.js';
import { attributesOf, type AttributeSource } from '../attributes.js';
import { differingNames } from '../differences.js';
import { isObject, listOf } from '../json.js';
import { blockOf } from './address.js';
import { orderOf } from './order/order.js';
import type { Evidence } from './order/scene.js';
import { parkedFrom, parkingAddress } from './parking.js';
import { entryAddress, PlanJson, type ResourceChange } from './plan-json.js';
import { Providers } from './providers.js';
import { Unknowns } from './unknowns.js';

const ACTIONS: ReadonlyMap<string, Action> = new Map([
  ['no-op', 'keep'],
  ['read', 'keep'],
  ['create', 'create'],
  ['update', 'update'],
  ['delete', 'delete'],
  ['forget', 'forget'],
  ['delete,create', 'replace'],
  ['create,delete', 'replace'],
  // The old object stays, as an entry of its own.
  ['create,forget', 'create'],
  ['forget,create', 'create'],
]);

const FORCING_REASONS = new Set<unknown>(['replace_by_request', 'replace_by_triggers', 'replace_because_tainted']);

/** What an engine at hand can add to the plan's JSON, beyond what its order needs. */
export interface PlanEvidence extends Evidence {
  /** The stored state that the plan was made on, as `state pull` prints it. */
  readonly stateText?: string | undefined;
  /** The blocks and modules, with no instance keys, whose `removed` block has a destroy provisioner. */
  readonly removedWithProvisioner?: ReadonlySet<string> | undefined;
}

interface Reader {
  readonly plan: PlanJson;
  readonly unknowns: Unknowns;
  readonly providers: Providers;
  readonly withDeposed: ReadonlySet<string>;
}

/** A resource's values before or after the change. */
class Side implements AttributeSource {
  constructor(
    readonly values: unknown,
    readonly unknown: unknown,
    readonly sensitive: unknown,
    private readonly source: ResourceChange,
    private readonly reader: Reader,
  ) {}

  explainUnknown(at: readonly string[]): readonly Value[] {
    return this.reader.unknowns.explain(this.source, at);
  }

  provider(path: readonly string[]): readonly Value[] {
    return this.reader.providers.read(this.source, path);
  }
}

/** Works out most of itself only when asked: in a large plan, most resources never are. */
class PlannedResource implements Resource {
  readonly type: string;
  readonly parkedRank: number | undefined;
  #before: Attributes | undefined;
  #after: Attributes | undefined;
  #touched: readonly string[] | undefined;

  constructor(
    readonly address: string,
    readonly action: Action,
    private readonly source: ResourceChange,
    private readonly reader: Reader,
  ) {
    this.type = source.type;
    this.parkedRank = action === 'delete' ? parkedFrom(address)?.rank : undefined;
  }

  get label(): string | undefined {
    return this.parkedRank === undefined ? undefined : `${this.parkedFrom} (parked)`;
  }

  get parkedFrom(): string | undefined {
    return this.parkedRank === undefined ? undefined : parkedFrom(this.address)?.original;
  }

  get movedFrom(): string | undefined {
    const { previous_address: old, address } = this.source;
    return typeof old === 'string' && old !== address ? old : undefined;
  }

  get before(): Attributes | undefined {
    if (this.action === 'create') return undefined;
    const { before, after, before_sensitive } = this.source.change;
    return (this.#before ??= this.attributes(
      before ?? (this.action === 'keep' ? after : {}),
      undefined,
      before_sensitive,
    ));
  }

  get after(): Attributes | undefined {
    if (this.action === 'delete' || this.action === 'forget') return undefined;
    const { after, after_unknown, after_sensitive } = this.source.change;
    return (this.#after ??= this.attributes(after ?? {}, after_unknown, after_sensitive));
  }

  get touched(): readonly string[] | undefined {
    if (this.#touched !== undefined || this.action !== 'update') return this.#touched;
    const { before, after, after_unknown } = this.source.change;
    return (this.#touched = differingNames(before, after, after_unknown));
  }

  get identity(): readonly string[] | undefined {
    const { before_identity } = this.source.change;
    return isObject(before_identity) ? Object.keys(before_identity) : undefined;
  }

  get importing(): Resource['importing'] {
    const { importing } = this.source.change;
    return isObject(importing) ? { id: typeof importing.id === 'string' ? importing.id : undefined } : undefined;
  }

  get remainderOf(): string | undefined {
    return this.source.deposed ? this.source.address : undefined;
  }

  get forced(): boolean {
    return FORCING_REASONS.has(this.source.action_reason);
  }

  get pinned(): string | undefined {
    const { address, change } = this.source;
    if (this.reader.withDeposed.has(address)) return 'a deposed object, left by a failed replacement, cannot be moved';
    if (change.importing !== undefined) return 'it is not in the state until it has been imported';
    const provisioners = listOf(this.reader.plan.configuration.blocks.get(blockOf(address))?.json.provisioners);
    return provisioners.length > 0 ? 'its provisioners would not run at another address' : undefined;
  }

  private attributes(values: unknown, unknown: unknown, sensitive: unknown): Attributes {
    return attributesOf(new Side(values, unknown, sensitive, this.source, this.reader));
  }
}

function actionOf({ address, change: { actions } }: ResourceChange): Action {
  const action = ACTIONS.get(actions.length === 1 ? (actions[0] ?? '') : actions.join());
  if (action !== undefined) return action;
  throw new SafeorderError(
    `The plan has an action for ${address} that this version of safeorder does not know.`,
    'Upgrade safeorder; it cannot judge this plan.',
  );
}

function notesOn(plan: PlanJson): string[] {
  const notes: string[] = [];
  if (listOf(plan.json.deferred_changes).length > 0) notes.push('The plan defers some changes; those are not checked.');
  if (listOf(plan.json.action_invocations).length > 0)
    notes.push('The plan invokes actions; what they do is not checked.');
  if (plan.json.configuration === undefined && plan.changes.length > 0) {
    notes.push('The plan has no configuration section, so references between new resources cannot be seen.');
  }
  return notes;
}

export function changeOf(plan: PlanJson, evidence: PlanEvidence = {}, engine?: string): Change {
  if (plan.json.errored === true) {
    throw new SafeorderError(
      'The plan is marked as errored, so it is incomplete.',
      "Fix the engine's error and plan again.",
    );
  }
  const withDeposed = new Set(plan.changes.filter(({ deposed }) => deposed).map(({ address }) => address));
  const reader = { plan, unknowns: new Unknowns(plan), providers: new Providers(plan), withDeposed };
  const resources: Resource[] = [];
  const operations: Operation[] = [];
  for (const source of plan.changes) {
    // Data sources and ephemeral resources stand for no object that the plan could change.
    if (source.mode !== undefined && source.mode !== 'managed') continue;
    const action = actionOf(source);
    const resource = new PlannedResource(entryAddress(source.address, source.deposed), action, source, reader);
    resources.push(resource);
    if (action === 'delete' || action === 'replace') operations.push({ resource, verb: 'delete' });
    if (action === 'create' || action === 'replace') operations.push({ resource, verb: 'create' });
    if (action === 'update') operations.push({ resource, verb: 'update' });
    if (action === 'create' && source.change.actions.length > 1) {
      resources.push(new PlannedResource(`${source.address} (forgotten)`, 'forget', source, reader));
    }
  }
  let order: Order | undefined;
  return {
    engine: engine ?? (String(plan.changes[0]?.provider_name).includes('opentofu') ? 'tofu' : 'terraform'),
    resources,
    operations,
    order: () => (order ??= orderOf(plan, operations, evidence)),
    parkingAddress,
    notes: notesOn(plan),
  };
}

export function changeFromJson(json: unknown): Change {
  return changeOf(new PlanJson(json));
}
