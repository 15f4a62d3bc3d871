/** What a stage does, in a sentence. */
import { groupBy } from '../core/graph.js';
import type { Stage, StateAction, Step } from '../core/result.js';
import type { Namer } from './report.js';
import { count, describeStateActionBriefly, number, ONE_AT_A_TIME } from './wording.js';

function stepClause({ verb, address, spare, follows }: Step, name: Namer): string {
  if (follows !== undefined) return `point ${name(address)} at the stand-in for ${name(follows)}`;
  if (spare === undefined) return `${verb} ${name(address)}`;
  const value = `the spare ${spare.attribute} ${spare.value}`;
  return verb === 'create' ? `create ${name(address)} with ${value}` : `move ${name(address)} to ${value}`;
}

function stepsClause(steps: readonly Step[], name: Namer): string {
  const [{ verb, spare }] = steps as [Step];
  if (steps.length === 1) return stepClause(steps[0] as Step, name);
  const resources = count(steps.length, 'resource');
  if (spare === undefined) return `${verb} ${resources}`;
  return verb === 'create' ? `create ${resources} with spare values` : `move ${resources} to spare values`;
}

function actionsClause(actions: readonly StateAction[], name: Namer): string {
  const [first] = actions as [StateAction];
  if (actions.length > 1) {
    const noun = first.action === 'adopt' || first.action === 'import' ? 'objects' : 'state entries';
    return `${first.action} ${number(actions.length)} ${noun}`;
  }
  return describeStateActionBriefly(first, name);
}

/** The steps of a stage run in the engine's own order, so only its state actions are said to come first. */
export function stageTitle({ state, steps, oneAtATime }: Stage, name: Namer): string {
  const kindOf = ({ verb, spare }: Step): string => `${verb} ${spare !== undefined}`;
  const halves = [
    [...groupBy(state, ({ action }) => action).values()].map((alike) => actionsClause(alike, name)),
    [...groupBy(steps, kindOf).values()].map((alike) => stepsClause(alike, name)),
  ].filter((clauses) => clauses.length > 0);
  const text = halves.map((clauses) => clauses.join(', ')).join('; then ') || 'apply whatever is left of the plan';
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${oneAtATime ? `, ${ONE_AT_A_TIME}` : ''}.`;
}
