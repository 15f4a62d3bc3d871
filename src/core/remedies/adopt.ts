/** Works out what keeping objects leaves of a change, where no engine has previewed it. */
import type { Resource } from '../change.js';
import { groupBy } from '../graph.js';
import { KeptObjects, likenessOf } from '../identity/arguments.js';
import type { Keeping } from '../identity/keeping.js';
import type { ScheduleDraft } from '../solve/draft.js';
import type { Life } from '../timeline.js';

/** A resource's part in the timeline. An update is one life, which is cut in two when its halves go separate ways. */
interface Halves {
  readonly old: Life | undefined;
  readonly fresh: Life | undefined;
}

class TimelineRewrite {
  readonly removed = new Set<number>();
  readonly kept: KeptObjects;
  private readonly lives = new Map<string, Map<Resource, Life[]>>();
  private readonly halves = new Map<Resource, Halves>();

  constructor(private readonly draft: ScheduleDraft) {
    this.kept = new KeptObjects(draft.timeline);
  }

  halvesOf(resource: Resource): Halves {
    const { timeline } = this.draft;
    const known = this.halves.get(resource);
    if (known !== undefined) return known;
    const ofType = this.lives.get(resource.type) ?? groupBy(timeline.livesOf([resource.type]), (life) => life.resource);
    this.lives.set(resource.type, ofType);
    const lives = ofType.get(resource) ?? [];
    const old = lives.find(({ phases }) => phases[0]?.start === undefined);
    let fresh = lives.find(({ phases }) => phases[0]?.start !== undefined);
    const start = old?.phases[1]?.start;
    if (old !== undefined && start !== undefined) {
      timeline.add((fresh = { resource, phases: old.phases.slice(1), end: undefined }));
      timeline.tasks[start] = { verb: 'create', resource };
      old.phases = old.phases.slice(0, 1);
    }
    this.halves.set(resource, { old, fresh });
    return { old, fresh };
  }

  private drop(life: Life | undefined): void {
    if (life === undefined) return;
    if (life.end !== undefined) this.removed.add(life.end);
    life.phases = [];
    life.end = undefined;
  }

  /** The old object lives on in place of the new one. A needless create's node stays as a barrier, to keep others in order. */
  move(from: Resource, to: Resource, updated: boolean): void {
    const [{ old }, { fresh }] = [this.halvesOf(from), this.halvesOf(to)];
    const start = fresh?.phases[0]?.start;
    if (old === undefined || fresh === undefined || start === undefined) return;
    this.draft.timeline.tasks[start] = updated ? { verb: 'update', resource: to } : undefined;
    fresh.phases = updated ? [...old.phases, ...fresh.phases] : old.phases;
    this.drop(old);
  }

  import(from: Resource | undefined, to: Resource): void {
    const { fresh } = this.halvesOf(to);
    const [phase] = fresh?.phases ?? [];
    if (fresh === undefined || phase?.start === undefined) return;
    this.draft.timeline.tasks[phase.start] = undefined;
    fresh.phases = [{ ...phase, start: undefined }];
    if (from !== undefined) this.drop(this.halvesOf(from).old);
  }

  /** The entry leaves its address at once, and is deleted from a parking address. */
  evict(resource: Resource): void {
    const { old } = this.halvesOf(resource);
    if (old === undefined) return;
    old.end ??= this.draft.addNode({ verb: 'delete', resource });
    this.draft.parked.add(old.end);
    this.draft.evicted.add(old.end);
  }
}

/** A replacement that only a kept object's new id called for is no longer needed. */
function dropNeedlessReplacements(draft: ScheduleDraft, adoption: TimelineRewrite, moved: ReadonlySet<Resource>): void {
  let pending = draft.change.resources.filter((each) => each.action === 'replace' && !each.forced && !moved.has(each));
  for (let found = true; found;) {
    const needless = new Set(pending.filter((each) => likenessOf(each, each, adoption.kept) === 'by reference'));
    for (const resource of needless) {
      adoption.move(resource, resource, false);
      adoption.kept.add(resource, resource);
    }
    pending = pending.filter((resource) => !needless.has(resource));
    found = needless.size > 0;
  }
}

export function adopt(draft: ScheduleDraft, { kept, orphans }: Keeping): void {
  if (kept.length === 0) return;
  const adoption = new TimelineRewrite(draft);
  for (const { from, to, inline } of kept) if (!inline) adoption.kept.add(from, to);
  for (const { from, to, importId, inline } of kept) {
    if (importId === undefined) {
      adoption.move(from, to, likenessOf(from, to, adoption.kept) === undefined);
      draft.adoptions.push({ from, to });
    } else {
      adoption.import(inline ? undefined : from, to);
      if (!inline) draft.forgotten.push(from);
      draft.imports.push({ action: 'import', from: from.address, to: to.address, id: importId });
    }
  }
  for (const { from } of orphans) adoption.evict(from);
  dropNeedlessReplacements(draft, adoption, new Set(kept.flatMap(({ from, to }) => [from, to])));
  draft.removeNodes(adoption.removed);
}
