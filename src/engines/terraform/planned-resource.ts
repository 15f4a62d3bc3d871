/** One entry of a Terraform or OpenTofu plan, as the core sees it. */
import type { Action, Attributes, References, Resource } from '../../core/change.js';
import { once } from '../../core/lazy.js';
import type { Place } from '../../core/places.js';
import type { Value } from '../../core/values.js';
import { attributesOf, type AttributeSource } from '../attributes.js';
import { differingNames } from '../differences.js';
import { isObject, listOf } from '../json.js';
import { blockOf, listOfInstance, modulePrefixOf } from './address.js';
import { declares, readsIndex, writeOnlyIn } from './arguments.js';
import type { ConfigBlock } from './configuration.js';
import { Dependencies } from './dependencies.js';
import { instancesAround } from './instances.js';
import type { OrderEvidence } from './order/context.js';
import { parkedFrom } from './parking.js';
import { entryAddress, type PlanJson, type ResourceChange } from './plan-json.js';
import { Evaluator } from './program/evaluate.js';
import type { ProgramSource } from './program/program.js';
import { TerraformProviders } from './providers.js';
import { Unknowns } from './unknowns.js';
import { Unset } from './unset.js';

const FORCING_REASONS = new Set<unknown>(['replace_by_request', 'replace_by_triggers', 'replace_because_tainted']);

/** What an engine at hand can add to the plan's JSON, beyond what its order needs. */
export interface PlanEvidence extends OrderEvidence {
  /** The stored state that the plan was made on, as `state pull` prints it. */
  readonly stateText?: string | undefined;
  /** The source that the plan was made from. */
  readonly program?: ProgramSource | undefined;
}

interface ResourceReader {
  readonly plan: PlanJson;
  readonly evidence: PlanEvidence;
  readonly evaluator: Evaluator | undefined;
  readonly dependencies: () => Dependencies;
  readonly unset: () => Unset;
  readonly unknowns: () => Unknowns;
  readonly providers: TerraformProviders;
  readonly withDeposed: ReadonlySet<string>;
}

/** A resource's values before or after the change. */
class SideValues implements AttributeSource {
  constructor(
    readonly values: unknown,
    readonly unknown: unknown,
    readonly sensitive: unknown,
    private readonly source: ResourceChange,
    private readonly reader: ResourceReader,
    private readonly untargeted: boolean,
  ) {}

  explainUnknown(at: readonly string[]): readonly Value[] {
    return this.reader.unknowns().explain(this.source, at);
  }

  provider(path: readonly string[]): readonly Value[] {
    return this.reader.providers.read(this.source, path, this.untargeted);
  }
}

/** Works out most of itself only when asked: in a large plan, most resources never are. */
export class PlannedResource implements Resource {
  readonly type: string;
  readonly parkedRank: number | undefined;
  #before: Attributes | undefined;
  #after: Attributes | undefined;
  #touched: readonly string[] | undefined;

  constructor(
    readonly address: string,
    readonly action: Action,
    private readonly source: ResourceChange,
    private readonly reader: ResourceReader,
    readonly untargeted = false,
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
    if (this.isLeaving) return undefined;
    const { after, after_unknown, after_sensitive } = this.source.change;
    return (this.#after ??= this.attributes(after ?? {}, after_unknown, after_sensitive));
  }

  get placeBefore(): Place | undefined {
    return this.action === 'create' ? undefined : this.reader.providers.placeOf(this.source, this.untargeted);
  }

  get placeAfter(): Place | undefined {
    return this.isLeaving ? undefined : this.reader.providers.placeOf(this.source, this.untargeted);
  }

  get referencesBefore(): References | undefined {
    const { address, deposed } = this.source;
    const blocks = this.reader.plan.stateDependencies.get(entryAddress(address, deposed));
    return this.action === 'create' ? undefined : blocks && { blocks, complete: true };
  }

  get referencesAfter(): References | undefined {
    const { block, reader } = this;
    if (block === undefined) return undefined;
    const { blocks, hidden } = reader.dependencies().of(block.address);
    // Only the source shows whether a block has `dynamic` ones, whose references the JSON leaves out.
    const isStatic = reader.evaluator?.blockAt(this.source.address)?.body.text.includes('dynamic "') === false;
    return { blocks: [...blocks.keys()], complete: !hidden && isStatic };
  }

  get writeOnly(): readonly string[] | undefined {
    return this.block && writeOnlyIn(this.source, this.block, this.reader.unset());
  }

  get ignored(): readonly string[] | undefined {
    const { block } = this;
    return block && this.reader.evidence.program?.ignoredBy(block.module.prefix, String(block.json.address));
  }

  declares(argument: string): boolean | undefined {
    const { block, reader } = this;
    return block && declares(this.source, block, argument, reader.unset(), reader.evaluator);
  }

  get list(): string | undefined {
    return this.address === this.source.address ? listOfInstance(this.formerItem ?? this.address) : undefined;
  }

  /** A block that loses `count` keeps the entry at index 0, whichever member the program means to keep. */
  private get formerItem(): string | undefined {
    const former = `${this.address}[0]`;
    return this.movedFrom === former && this.reader.plan.changeAt(`${this.address}[1]`) ? former : undefined;
  }

  get instanceOf(): NonNullable<Resource['instanceOf']> {
    return instancesAround(this.source.address);
  }

  get changesByIndex(): boolean | undefined {
    const { block, touched } = this;
    return block && touched && readsIndex(block, touched);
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

  get triggered(): boolean {
    return this.source.action_reason === 'replace_by_triggers';
  }

  get pinned(): string | undefined {
    const { address, change } = this.source;
    if (this.untargeted) return 'it is outside the targets of the plan';
    if (this.reader.withDeposed.has(address)) return 'a deposed object, left by a failed replacement, cannot be moved';
    if (change.importing !== undefined) return 'it is not in the state until it has been imported';
    if (!this.isLeaving && this.action !== 'create' && this.reader.evidence.program?.imports(address))
      return 'an import block still names it and would run again, so delete that block';
    if (this.formerItem !== undefined)
      return 'its block has lost `count`, so only a moved block from the right index can choose another member';
    const provisioners = listOf(this.reader.plan.configuration.blocks.get(blockOf(address))?.json.provisioners);
    // The engine runs no provisioner for the old half of a replacement that creates first, so parking it loses none.
    if (provisioners.length > 0 && change.actions.join() !== 'create,delete')
      return 'its provisioners would not run at another address';
    return this.action === 'delete' && isRemovedWithProvisioner(address, this.reader)
      ? 'the provisioner of its removed block runs only if it is deleted at this address'
      : undefined;
  }

  private get isLeaving(): boolean {
    return this.action === 'delete' || this.action === 'forget';
  }

  /** The block that declares the new object. */
  private get block(): ConfigBlock | undefined {
    return this.isLeaving ? undefined : this.reader.plan.configuration.blocks.get(blockOf(this.source.address));
  }

  private attributes(values: unknown, unknown: unknown, sensitive: unknown): Attributes {
    return attributesOf(new SideValues(values, unknown, sensitive, this.source, this.reader, this.untargeted));
  }
}

/** A `removed` block stands in the module of what it names, or in one above. */
function isRemovedWithProvisioner(address: string, { plan, evidence }: ResourceReader): boolean {
  const block = blockOf(address);
  const named: string[] = [];
  const calls = blockOf(modulePrefixOf(address)).split('.').slice(0, -1);
  for (let length = 0; length <= calls.length; length += 2) {
    const prefix = calls.slice(0, length).reduce((text, name) => `${text}${name}.`, '');
    if (plan.configuration.modules.has(prefix))
      named.push(...(evidence.program?.removalsWithProvisioners(prefix) ?? []));
  }
  return named.some((from) => block === from || block.startsWith(`${from}.`));
}

export function readerOf(plan: PlanJson, evidence: PlanEvidence): ResourceReader {
  const { program, stateText } = evidence;
  const evaluator = program && new Evaluator(plan, program);
  const dependencies = once(() => new Dependencies(plan.configuration, program));
  const unset = once(() => new Unset(plan, dependencies(), evaluator));
  return {
    plan,
    evidence,
    evaluator,
    dependencies,
    unset,
    unknowns: once(() => new Unknowns(plan, unset(), program)),
    providers: new TerraformProviders(plan, stateText, evaluator),
    withDeposed: new Set(plan.changes.filter(({ deposed }) => deposed).map(({ address }) => address)),
  };
}
