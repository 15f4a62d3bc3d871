/** Holds every later plan of a run to the one that was approved. */
import { setTimeout as sleep } from 'node:timers/promises';
import { unapproved } from '../core/approval.js';
import type { Change } from '../core/change.js';
import { describeEffect, type Effect, unapprovedEffects } from '../core/effects.js';
import { SafeorderError } from '../core/errors.js';
import type { Schedule, Stage } from '../core/result.js';
import type { Plan } from '../engines/ports.js';

export interface Approval {
  /** The user's own plan, whose inputs every other must have. */
  readonly plan: Plan;
  /** What remains of it after the schedule's adoptions, with any extra replacements. */
  readonly goal: Change;
  readonly effects: readonly Effect[];
  readonly schedule: Schedule;
}

const MOST_SHOWN = 20;

function refuse(what: string, [first, ...more]: readonly string[]): void {
  if (first === undefined) return;
  throw new SafeorderError(
    `${what} holds something that was not approved, and was not run: ${first}`,
    'The configuration, a variable or a remote object has changed. Plan again and review the result.',
    more.length > 0 ? more.slice(0, MOST_SHOWN).join('\n') : undefined,
  );
}

/** A targeted plan does not read everything, so an input counts only if both plans have it. */
export async function changedInputs(approved: Plan, actual: Plan): Promise<string[]> {
  const pinned = new Map((await approved.pin()).inputs.map(({ name, value }) => [name, value]));
  return (await actual.pin()).inputs
    .filter(({ name, value }) => (pinned.get(name) ?? value) !== value)
    .map(({ name }) => `${name} is not as it was when the plan was made.`);
}

/** `plantimestamp()` counts whole seconds. */
const TICK_MS = 1000;

/** An output such as a time or a fresh token differs in every plan, so no value of it could have been approved. */
async function withoutVolatile(outputs: readonly Effect[], again: () => Promise<Plan>): Promise<Effect[]> {
  await sleep(TICK_MS);
  const { effects } = await again();
  const valueOf = (list: readonly Effect[], name: string): string =>
    JSON.stringify(list.find((each) => each.kind === 'output' && each.name === name)?.value);
  return outputs.filter(({ name }) => valueOf(outputs, name) === valueOf(effects, name));
}

/** Gives the plan that `make` makes for a stage, unless it holds something that was not approved. */
export async function approvedPlan(
  what: string,
  approval: Approval,
  stage: Stage,
  make: () => Promise<Plan>,
): Promise<Plan> {
  const { goal, schedule } = approval;
  const plan = await make();
  refuse(what, [
    ...unapproved(goal, schedule, stage, plan.change).map(({ summary }) => summary),
    ...(await changedInputs(approval.plan, plan)),
  ]);
  const effects = unapprovedEffects(approval.effects, schedule, stage, plan.effects);
  const outputsAlone = effects.length > 0 && effects.every(({ kind }) => kind === 'output');
  refuse(
    what,
    (outputsAlone ? await withoutVolatile(effects, make) : effects).map(
      (effect) => `${describeEffect(effect)} is not as in the approved plan.`,
    ),
  );
  return plan;
}
