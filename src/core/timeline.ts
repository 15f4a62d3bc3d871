import type { Attributes, Change, Resource } from './change.js';
import { forgottenForImports } from './imported.js';
import type { SpareValue, Step } from './result.js';

/** What happens at a node: an operation of the plan, or one that a remedy added. */
export interface Task {
  readonly verb: Step['verb'];
  readonly resource: Resource;
  readonly spare?: SpareValue;
  readonly added?: true;
  readonly follows?: string;
  readonly inPlace?: true;
}

/** A stretch in which an object has one set of attributes. It has no `start` if it is there from the beginning. */
export interface Phase {
  readonly attributes: Attributes;
  readonly start: number | undefined;
}

/** One remote object from first to last. A replacement is two lives. */
export interface Life {
  readonly resource: Resource;
  /** Replaced whole, never edited: what has been read of a life is remembered by this array. */
  phases: readonly Phase[];
  /** The node that deletes it. */
  end: number | undefined;
  /** It goes with its parent; nothing asks for its deletion. */
  vanishes?: boolean;
}

const everyResource = ({ resources, untargeted }: Change): readonly Resource[] =>
  untargeted === undefined || untargeted.length === 0 ? resources : [...resources, ...untargeted];

/** As in `google_compute_*`. */
const isFamily = (type: string): boolean => type.endsWith('*');

const plannedLives = new WeakMap<Change, readonly Life[]>();

/** Every timeline of a change starts from these, and shares their phases, so that what is read of them holds for all. */
function livesPlannedBy(change: Change): readonly Life[] {
  const known = plannedLives.get(change);
  if (known !== undefined) return known;
  const writes = new Map<Resource, number>();
  const deletes = new Map<Resource, number>();
  change.operations.forEach(({ resource, verb }, node) => (verb === 'delete' ? deletes : writes).set(resource, node));

  const lives: Life[] = [];
  const importedAgain = forgottenForImports(change.resources);
  for (const resource of everyResource(change)) {
    if (importedAgain.has(resource)) continue;
    const { action, before } = resource;
    const start = writes.get(resource);
    const after = start === undefined ? undefined : resource.after;
    const old: Phase[] = before && action !== 'create' ? [{ attributes: before, start: undefined }] : [];
    const fresh: Phase[] = after ? [{ attributes: after, start }] : [];
    if (action === 'update') {
      lives.push({ resource, phases: old.concat(fresh), end: undefined });
      continue;
    }
    if (old.length > 0) lives.push({ resource, phases: old, end: deletes.get(resource) });
    if (fresh.length > 0) lives.push({ resource, phases: fresh, end: undefined });
  }
  plannedLives.set(change, lives);
  return lives;
}

/** The change as objects over time. Remedies rewrite it; the checker and verifier only read it. */
export class Timeline {
  /** By node. A barrier has none. */
  readonly tasks: (Task | undefined)[];
  /** By the address of a planned create, the old attributes of the object that it turned out to be. It only grows. */
  readonly inherited = new Map<string, Attributes>();
  private readonly lives: Life[] = [];
  private readonly byType = new Map<string, Life[]>();
  private byAddress: Map<string, Resource> | undefined;

  constructor(readonly change: Change) {
    this.tasks = [...change.operations];
    for (const { resource, phases, end } of livesPlannedBy(change)) this.add({ resource, phases, end });
  }

  add(life: Life): void {
    const { type, nativeType } = life.resource;
    this.lives.push(life);
    this.list(type, life);
    if (nativeType !== undefined && nativeType !== type) this.list(nativeType, life);
  }

  private list(type: string, life: Life): void {
    if (this.byType.get(type)?.push(life) === undefined) this.byType.set(type, [life]);
  }

  /** A life that was merged into another stays in the list with no phases. */
  livesOf(named: readonly string[]): readonly Life[] {
    if (named.length === 1 && !isFamily(named[0] as string)) return this.byType.get(named[0] as string) ?? [];
    const types = named.some(isFamily) ? named.flatMap((name) => this.typesIn(name)) : named;
    const present = types.filter((type) => this.byType.has(type));
    if (present.length <= 1) return this.byType.get(present[0] ?? '') ?? [];
    const lives = new Set<Life>();
    for (const type of present) for (const life of this.byType.get(type) ?? []) lives.add(life);
    return [...lives];
  }

  private typesIn(name: string): string[] {
    return isFamily(name) ? [...this.byType.keys()].filter((type) => type.startsWith(name.slice(0, -1))) : [name];
  }

  /** The types of which some life is no longer as planned. Undefined when any may read differently. */
  rewrittenTypes(): ReadonlySet<string> | undefined {
    if (this.inherited.size > 0) return undefined;
    const types = new Set<string>();
    const note = ({ type, nativeType }: Resource): void => void types.add(type).add(nativeType ?? type);
    const planned = livesPlannedBy(this.change);
    this.lives.forEach((life, index) => {
      const own = planned[index];
      if (life.phases !== own?.phases || life.end !== own.end || life.vanishes) note(life.resource);
    });
    this.change.operations.forEach((operation, node) => this.tasks[node] === operation || note(operation.resource));
    return types;
  }

  types(): Iterable<string> {
    return this.byType.keys();
  }

  resourceAt(address: string): Resource | undefined {
    this.byAddress ??= new Map(everyResource(this.change).map((resource) => [resource.address, resource]));
    return this.byAddress.get(address);
  }

  verbAt(node: number | undefined): Task['verb'] | undefined {
    return node === undefined ? undefined : this.tasks[node]?.verb;
  }
}

export const isWritten = (life: Life): boolean => life.phases.at(-1)?.start !== undefined;
export const isDeleted = (life: Life): boolean => life.end !== undefined;
export const isChanged = (life: Life): boolean => isWritten(life) || isDeleted(life);
