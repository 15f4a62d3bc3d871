/** What a stage does, in a sentence. */
import { groupBy } from '../core/graph.js';
import type { Stage, StateAction, Step } from '../core/result.js';
import type { Namer } from './report.js';
import { withRollout } from './rollout.js';
import { count, describeStateActionBriefly, number, ONE_AT_A_TIME } from './wording.js';

const MOST_NAMED = 2;

/** The state actions without the parking that only opens a ring of adoptions: that entry is adopted, and no more. */
export function netActions({ state }: Stage): StateAction[] {
  const parked = new Map(state.flatMap((each) => (each.action === 'park' ? [[each.to, each.from]] : [])));
  const adopted = new Set(state.flatMap(({ action, from }) => (action === 'adopt' ? from : [])));
  return state
    .filter((each) => each.action !== 'park' || !adopted.has(each.to))
    .map((each) => (each.action === 'adopt' ? { ...each, from: parked.get(each.from) ?? each.from } : each));
}

/** Otherwise the title only counts, and a list has to follow it. */
export const titleNamesAll = (stage: Stage): boolean => netActions(stage).length + stage.steps.length <= MOST_NAMED;

function stepClause({ verb, address, spare, follows }: Step, name: Namer): string {
  if (follows !== undefined) return `point ${name(address)} at the stand-in for ${name(follows)}`;
  if (spare === undefined) return `${verb} ${name(address)}`;
  const value = `the spare ${spare.attribute} ${spare.value}`;
  return verb === 'create' ? `create ${name(address)} with ${value}` : `move ${name(address)} to ${value}`;
}

function stateCounts(state: readonly StateAction[]): string[] {
  return [...groupBy(state, ({ action }) => action)].map(([action, { length }]) =>
    action === 'adopt' || action === 'import'
      ? `${action} ${count(length, 'object')}`
      : `${action} ${number(length)} state ${length === 1 ? 'entry' : 'entries'}`,
  );
}

function stepCounts({ steps }: Stage): string[] {
  const kinds = groupBy(steps, ({ verb, spare }) => (verb === 'update' && spare !== undefined ? 'move' : verb));
  return [...kinds].map(([verb, { length }]) => {
    const spare = length === 1 ? ' to a spare value' : ' to spare values';
    return `${verb} ${count(length, 'resource')}${verb === 'move' ? spare : ''}`;
  });
}

/** The steps of a stage run in the engine's own order, so only its state actions are said to come first. */
export function stageTitle(stage: Stage, name: Namer): string {
  const { steps, oneAtATime } = stage;
  const state = netActions(stage);
  const halves = titleNamesAll(stage)
    ? [state.map((action) => describeStateActionBriefly(action, name)), steps.map((step) => stepClause(step, name))]
    : [stateCounts(state), stepCounts(stage)];
  const clauses = halves.filter((half) => half.length > 0).map((half) => half.join(', '));
  const text = clauses.join('; then ') || 'apply whatever is left of the plan';
  const title = `${text.charAt(0).toUpperCase()}${text.slice(1)}${oneAtATime ? `, ${ONE_AT_A_TIME}` : ''}.`;
  return withRollout(stage, title);
}
