/** Writes a finished draft out as a plain schedule. */
import { nameOf, type Resource } from '../change.js';
import { at, groupBy } from '../graph.js';
import type { Cost, Schedule, Stage, StateAction, Step } from '../result.js';
import type { Task } from '../timeline.js';
import type { Draft } from './draft.js';
import { movesOf } from './moves.js';
import type { PlacedCost } from './service.js';
import type { Constraint } from './situation.js';

export interface Staging {
  readonly stages: Int32Array;
  readonly constraints: readonly Constraint[];
  readonly oneAtATime: ReadonlySet<number>;
  readonly costs: readonly PlacedCost[];
  /** State actions that the draft's change already assumes. */
  readonly previewed: readonly StateAction[];
  /** By the address at which it is deleted, each object that has left a list, in words. */
  readonly leavers: ReadonlyMap<string, string>;
  /** The addresses at which the draft's change assumes a kept object. */
  readonly kept: ReadonlySet<string>;
  /** What the user's own plan has at an address. */
  readonly planned: (address: string) => Resource | undefined;
  /** The draft began from that plan, and not from a preview. */
  readonly isAsPlanned: boolean;
}

function isAdded({ verb, resource, added }: Task, { planned, isAsPlanned, kept }: Staging): boolean {
  if (verb === 'delete' && kept.has(resource.address)) return true;
  const action = (isAsPlanned ? resource : planned(resource.address))?.action ?? 'keep';
  return added === true || action === 'keep' || (action === 'update' && verb !== 'update');
}

function stateCosts(actions: readonly StateAction[], { planned, leavers, previewed }: Staging): Cost[] {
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
      const summary = `The old state entry of ${name(each.from)} is dropped; its remote object stays.`;
      return imported.has(each.from) ? [] : [{ kind: 'forget', address: each.from, summary }];
    }
    const leaver = previewed.length > 0 ? leavers.get(each.to) : undefined;
    const summary =
      each.action === 'import'
        ? `${name(each.to)} imports the object of ${name(each.from)}; it is not recreated.`
        : leaver === undefined
          ? `${name(each.to)} keeps the object of ${name(each.from)}; it is not recreated.`
          : `${leaver} is no longer in the program; its entry moves to ${name(each.to)}, and is deleted there.`;
    return [{ kind: each.action, address: each.to, summary }];
  });
}

function taskCosts(draft: Draft, task: Task, added: boolean): Cost[] {
  const { address } = task.resource;
  const name = nameOf(task.resource);
  const cost = (kind: Cost['kind'], summary: string): Cost => ({ kind, address, summary });
  const detours = draft.remedies.get(address) === 'detour';
  if (task.spare !== undefined && detours) {
    return [
      cost('replace', `A stand-in for ${name} is created as ${task.spare.value}, and deleted at the end.`),
      cost('gap', `While it stands in for ${name}, it lacks whatever other resources add to the original.`),
    ];
  }
  if (task.spare !== undefined)
    return [cost('spare', `${name} holds ${task.spare.attribute} ${task.spare.value} for a while.`)];
  if (task.verb === 'restore') return [cost('restore', `${name} goes with its parent, and is put back.`)];
  if (task.verb !== 'delete' || !added || detours) return [];
  return [cost('replace', `${name} is replaced too.`), cost('gap', `${name} is absent until it is created again.`)];
}

/** Past this many, a reason counts the rest. */
const REASONS_SHOWN = 2;

function reasonOf(draft: Draft, awaited: readonly Constraint[], steps: readonly Step[], last: boolean): string {
  const words = (node: number): string => {
    const task = draft.timeline.tasks[node];
    if (task === undefined) return 'a later step';
    return `the ${task.verb} of ${nameOf(task.resource)}${task.spare ? ` with a spare ${task.spare.attribute}` : ''}`;
  };
  if (last)
    return steps.length > 0 ? 'In what is left of the plan, no order can break a rule.' : 'Only the state changes.';
  const ruled = awaited.filter(({ requirement }) => requirement !== undefined);
  const telling = ruled.length > 0 ? ruled : awaited;
  const shown = telling
    .slice(0, REASONS_SHOWN)
    .map(
      ({ from, to, requirement }) =>
        `${words(from)} must come before ${words(to)}${requirement ? ` (${requirement.rule.id})` : ''}`,
    );
  if (shown.length === 0) return 'Later stages need these to be in place.';
  const more = telling.length > shown.length ? `; and ${telling.length - shown.length} more alike` : '';
  return `${shown.join('; ')}${more}.`.replace(/^t/, 'T');
}

function holdingsOf(draft: Draft, stages: Int32Array): Map<number, Stage['holding']> {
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

export function scheduleOf(draft: Draft, staging: Staging): Schedule {
  const { stages } = staging;
  const { tasks } = draft.timeline;
  const { byStage, parkedAt } = movesOf(draft, stages);
  const running: { readonly node: number; readonly task: Task; readonly added: boolean }[] = [];
  tasks.forEach((task, node) => task && running.push({ node, task, added: isAdded(task, staging) }));
  const members = groupBy(running, ({ node }) => at(stages, node));
  const awaited = groupBy(
    staging.constraints.filter(
      ({ from, to, strict }) => strict && tasks[from] !== undefined && tasks[to] !== undefined,
    ),
    ({ from }) => at(stages, from),
  );
  const placed = groupBy(staging.costs, ({ node }) => at(stages, node));
  const replacedInPlace = new Set(
    running.filter(({ node, task }) => task.verb === 'delete' && !parkedAt.has(node)).map(({ task }) => task.resource),
  );
  const holdings = holdingsOf(draft, stages);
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
        return step;
      });
      const oneAtATime = staging.oneAtATime.has(index);
      const reason = reasonOf(draft, awaited.get(index) ?? [], steps, index === count - 1);
      return {
        reason: oneAtATime ? `${reason} The API takes one of these at a time.` : reason,
        state,
        steps,
        costs: [
          ...stateCosts(state, staging),
          ...own
            .filter(({ task, added }) => added || task.spare || task.verb === 'restore')
            .flatMap(({ task, added }) => taskCosts(draft, task, added && !staging.leavers.has(task.resource.address))),
          ...(placed.get(index) ?? []).map(({ kind, address, summary, asPlanned }) => ({
            kind,
            address,
            summary,
            ...(asPlanned && { asPlanned }),
          })),
        ],
        oneAtATime,
        holding: holdings.get(index) ?? [],
      };
    }),
  };
}
