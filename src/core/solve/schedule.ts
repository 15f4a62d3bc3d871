/** Writes a finished draft out as a plain schedule. */
import { nameOf, type Resource } from '../change.js';
import { at, groupBy } from '../graph.js';
import type { Cost, Schedule, Stage, StateAction, Step } from '../result.js';
import { costText, type StageBoundary, stageText } from '../schedule-wording.js';
import type { Task } from '../timeline.js';
import type { ScheduleDraft } from './draft.js';
import { movesOf } from './moves.js';
import type { PlacedCost } from './service.js';
import type { Constraint } from './situation.js';

export interface StageAssignment {
  readonly stages: Int32Array;
  readonly constraints: readonly Constraint[];
  readonly oneAtATime: ReadonlySet<number>;
  readonly costs: readonly PlacedCost[];
  /** State actions that the draft's change already assumes. */
  readonly previewed: readonly StateAction[];
  /** By the address at which it is deleted, each object that has left a list, in words. */
  readonly orphans: ReadonlyMap<string, string>;
  /** The addresses at which the draft's change assumes a kept object. */
  readonly kept: ReadonlySet<string>;
  /** What the user's own plan has at an address. */
  readonly planned: (address: string) => Resource | undefined;
  /** The draft began from that plan, and not from a preview. */
  readonly isAsPlanned: boolean;
}

function isAdded({ verb, resource, added }: Task, { planned, isAsPlanned, kept }: StageAssignment): boolean {
  if (verb === 'delete' && kept.has(resource.address)) return true;
  const action = (isAsPlanned ? resource : planned(resource.address))?.action ?? 'keep';
  return added === true || action === 'keep' || (action === 'update' && verb !== 'update');
}

function stateCosts(
  draft: ScheduleDraft,
  actions: readonly StateAction[],
  { planned, orphans, previewed }: StageAssignment,
): Cost[] {
  // An entry that opens a ring passes through a parking address.
  const origins = new Map(actions.flatMap((each) => (each.action === 'park' ? [[each.to, each.from]] : [])));
  const name = (address: string): string => {
    const resource = planned(origins.get(address) ?? address);
    return resource === undefined ? address : nameOf(resource);
  };
  const imported = new Set(actions.flatMap((each) => (each.action === 'import' ? each.from : [])));
  return actions.flatMap((each): Cost[] => {
    if (each.action === 'park') return [];
    if (each.action === 'forget') {
      const summary =
        draft.remedies.get(each.from) === 'cascade'
          ? `The state entry of ${name(each.from)} is dropped; its remote object goes with its parent.`
          : costText.forget(name(each.from));
      return imported.has(each.from) ? [] : [{ kind: 'forget', address: each.from, summary }];
    }
    const orphan = previewed.length > 0 ? orphans.get(each.to) : undefined;
    const summary =
      each.action === 'import'
        ? costText.import(name(each.from), name(each.to))
        : orphan === undefined
          ? costText.adopt(name(each.from), name(each.to))
          : costText.orphan(orphan, name(each.to));
    return [{ kind: each.action, address: each.to, summary }];
  });
}

function taskCosts(draft: ScheduleDraft, task: Task, added: boolean): Cost[] {
  const { address } = task.resource;
  const name = nameOf(task.resource);
  const cost = (kind: Cost['kind'], summary: string): Cost => ({ kind, address, summary });
  const detours = draft.remedies.get(address) === 'detour';
  if (task.spare !== undefined && detours)
    return [cost('replace', costText.standIn(name, task.spare)), cost('gap', costText.standInGap(name))];
  if (task.spare !== undefined) return [cost('spare', costText.spare(name, task.spare))];
  if (task.verb === 'restore') return [cost('restore', task.inPlace ? costText.relink(name) : costText.restore(name))];
  if (task.verb !== 'delete' || !added || detours) return [];
  return [cost('replace', costText.replace(name)), cost('gap', costText.replaceGap(name))];
}

function boundariesOf({ timeline: { tasks } }: ScheduleDraft, constraints: readonly Constraint[]): StageBoundary[] {
  return constraints.flatMap(({ from, to, requirement }) => {
    const [first, then] = [tasks[from], tasks[to]];
    return first === undefined || then === undefined ? [] : { first, then, rule: requirement?.rule.id };
  });
}

function holdingsOf(draft: ScheduleDraft, stages: Int32Array): Map<number, Stage['holding']> {
  const { timeline } = draft;
  const held: (Stage['holding'][number] & { readonly stage: number })[] = [];
  let creates: Map<Resource, number[]> | undefined;
  const realCreate = (resource: Resource): number => {
    creates ??= groupBy(
      [...timeline.tasks.keys()].filter((node) => timeline.verbAt(node) === 'create' && !timeline.tasks[node]?.spare),
      (node) => timeline.tasks[node]?.resource as Resource,
    );
    return creates.get(resource)?.[0] ?? -1;
  };
  for (const type of draft.spared.size === 0 ? [] : timeline.types()) {
    for (const { resource, phases } of timeline.livesOf([type])) {
      if (resource.type !== type) continue;
      phases.forEach(({ start }, index) => {
        const spare = start === undefined ? undefined : timeline.tasks[start]?.spare;
        if (start === undefined || spare === undefined) return;
        // A stand-in has no later phase: it leaves the address when the real object is created.
        const until = phases[index + 1]?.start ?? realCreate(resource);
        for (let stage = at(stages, start) + 1; stage < at(stages, until); stage++)
          held.push({ stage, address: resource.address, spare });
      });
    }
  }
  return new Map(
    [...groupBy(held, ({ stage }) => stage)].map(([stage, own]) => [
      stage,
      own.map(({ address, spare }) => ({ address, spare })),
    ]),
  );
}

export function scheduleOf(draft: ScheduleDraft, staging: StageAssignment): Schedule {
  const { stages } = staging;
  const { tasks } = draft.timeline;
  const { byStage, parkedAt } = movesOf(draft, stages);
  const running: { readonly node: number; readonly task: Task; readonly added: boolean }[] = [];
  tasks.forEach((task, node) => task && running.push({ node, task, added: isAdded(task, staging) }));
  const members = groupBy(running, ({ node }) => at(stages, node));
  const awaited = groupBy(
    staging.constraints.filter(({ strict }) => strict),
    ({ from }) => at(stages, from),
  );
  const placed = groupBy(staging.costs, ({ node }) => at(stages, node));
  const replacedInPlace = new Set(
    running.filter(({ node, task }) => task.verb === 'delete' && !parkedAt.has(node)).map(({ task }) => task.resource),
  );
  const holdings = holdingsOf(draft, stages);
  const leftOut = [...draft.leftOut].flatMap((node) => tasks[node]?.resource.address ?? []);
  const count = Math.max(members.size, 1);

  return {
    stages: Array.from({ length: count }, (_, index): Stage => {
      const own = members.get(index) ?? [];
      const state = [...(index === 0 ? staging.previewed : []), ...(byStage.get(index) ?? [])];
      const steps = own.map(({ node, task, added }): Step => {
        const { verb, resource, spare, follows } = task;
        const parked = parkedAt.get(node);
        const step: { -readonly [Field in keyof Step]: Step[Field] } = { verb, address: resource.address };
        if (parked !== undefined) step.parkedAt = parked;
        if (spare !== undefined) step.spare = spare;
        if (verb === 'create' && resource.forced && replacedInPlace.has(resource)) step.forced = true;
        if (added) step.added = true;
        if (follows !== undefined) step.follows = follows;
        if (task.inPlace) step.inPlace = true;
        return step;
      });
      const heldBack = [...draft.heldBack].flatMap(([node, early]) =>
        at(stages, node) > index && early.some((each) => at(stages, each) === index)
          ? (tasks[node]?.resource.address ?? [])
          : [],
      );
      const oneAtATime = staging.oneAtATime.has(index);
      const reason =
        index === count - 1
          ? stageText.last(steps.length > 0)
          : stageText.awaited(boundariesOf(draft, awaited.get(index) ?? []));
      return {
        reason: oneAtATime ? stageText.oneAtATime(reason) : reason,
        state,
        steps,
        costs: [
          ...stateCosts(draft, state, staging),
          ...own
            .filter(({ task, added }) => added || task.spare || task.verb === 'restore')
            .flatMap(({ task, added }) => taskCosts(draft, task, added && !staging.orphans.has(task.resource.address))),
          ...(placed.get(index) ?? []).map(({ kind, address, summary, asPlanned }) => ({
            kind,
            address,
            summary,
            ...(asPlanned && { asPlanned }),
          })),
        ],
        oneAtATime,
        holding: holdings.get(index) ?? [],
        ...(heldBack.length > 0 && { heldBack }),
        ...(index === 0 && leftOut.length > 0 && { leftOut }),
      };
    }),
  };
}
