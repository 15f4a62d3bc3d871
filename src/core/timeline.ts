import type { Attributes, Change, Resource } from './change.js';
import type { SpareValue, Step } from './result.js';

/** What happens at a node: an operation of the plan, or one that a remedy added. */
export interface Task {
  readonly verb: Step['verb'];
  readonly resource: Resource;
  readonly spare?: SpareValue;
  readonly added?: true;
  readonly follows?: string;
}

/** A stretch in which an object has one set of attributes. It has no `start` if it is there from the beginning. */
export interface Phase {
  readonly attributes: Attributes;
  readonly start: number | undefined;
}

/** One remote object from first to last. A replacement is two lives. */
export interface Life {
  readonly resource: Resource;
  phases: readonly Phase[];
  /** The node that deletes it. */
  end: number | undefined;
  /** It goes with its parent; nothing asks for its deletion. */
  vanishes?: boolean;
}

/** The change as objects over time. Remedies rewrite it; the checker and verifier only read it. */
export class Timeline {
  /** By node. A joint has none. */
  readonly tasks: (Task | undefined)[];
  /** By the address of a planned create, the old attributes of the object that it turned out to be. */
  readonly inherited = new Map<string, Attributes>();
  private readonly byType = new Map<string, Life[]>();
  private byAddress: Map<string, Resource> | undefined;

  constructor(readonly change: Change) {
    this.tasks = [...change.operations];
    const writes = new Map<Resource, number>();
    const deletes = new Map<Resource, number>();
    change.operations.forEach(({ resource, verb }, node) => (verb === 'delete' ? deletes : writes).set(resource, node));

    for (const resource of change.resources) {
      const { before, after } = resource;
      const start = writes.get(resource);
      const old = before && resource.action !== 'create' ? [{ attributes: before, start: undefined }] : [];
      const fresh = after && start !== undefined ? [{ attributes: after, start }] : [];
      if (resource.action === 'update') {
        this.add({ resource, phases: [...old, ...fresh], end: undefined });
        continue;
      }
      if (old.length > 0) this.add({ resource, phases: old, end: deletes.get(resource) });
      if (fresh.length > 0) this.add({ resource, phases: fresh, end: undefined });
    }
  }

  add(life: Life): void {
    const { type, nativeType } = life.resource;
    for (const name of nativeType === undefined || nativeType === type ? [type] : [type, nativeType]) {
      const lives = this.byType.get(name);
      if (lives === undefined) this.byType.set(name, [life]);
      else lives.push(life);
    }
  }

  /** A life that was merged into another stays in the list with no phases. */
  livesOf(types: readonly string[]): readonly Life[] {
    if (types.length === 1) return this.byType.get(types[0] ?? '') ?? [];
    return [...new Set(types.flatMap((type) => this.byType.get(type) ?? []))];
  }

  types(): Iterable<string> {
    return this.byType.keys();
  }

  resourceAt(address: string): Resource | undefined {
    this.byAddress ??= new Map(this.change.resources.map((resource) => [resource.address, resource]));
    return this.byAddress.get(address);
  }

  verbAt(node: number | undefined): Task['verb'] | undefined {
    return node === undefined ? undefined : this.tasks[node]?.verb;
  }
}

export const isWritten = (life: Life): boolean => life.phases.at(-1)?.start !== undefined;
export const isDeleted = (life: Life): boolean => life.end !== undefined;
