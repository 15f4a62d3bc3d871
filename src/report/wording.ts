/** The phrases that every format shares. They are raw text: each format escapes them in its own way. */
import type { Certainty, Cost, Hazard, OperationRef, Result, Schedule, StateAction, Step } from '../core/result.js';
import type { Namer } from './report.js';

export const CERTAINTY_MEANING: Readonly<Record<Certainty, string>> = {
  certain: 'every order that the engine can choose breaks the rule',
  race: 'some orders that the engine can choose break the rule',
  possible: 'it depends on something that the plan does not show',
};

export const OPT_IN: Readonly<Partial<Record<Cost['kind'], string>>> = {
  gap: '--allow-gap',
  replace: '--allow-replace',
};

export const APPLIED_AS_IT_IS = 'The plan is applied as it is, in one step.';
export const LAST_STAGE_TAKES_THE_REST = 'whatever is left of the plan';
export const ONE_AT_A_TIME = 'one operation at a time';

/** Groups digits by hand, since loading the locale data would take longer than a small check does. */
export function number(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function planSummary({ counts }: Result): string {
  const parts = (['create', 'update', 'replace', 'delete'] as const)
    .filter((action) => counts[action] > 0)
    .map((action) => `${number(counts[action])} to ${action}`);
  return parts.length > 0 ? parts.join(', ') : 'no resource changes';
}

/** As in "3 hazards (2 certain, 1 race; 1 silent)". */
export function headline({ hazards }: Result): string {
  if (hazards.length === 0) return 'No hazards found';
  const tally = (['certain', 'race', 'possible'] as const)
    .map((certainty) => ({ certainty, amount: hazards.filter((hazard) => hazard.certainty === certainty).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ certainty, amount }) => `${number(amount)} ${certainty}`);
  const silent = hazards.filter((hazard) => hazard.silent).length;
  return `${count(hazards.length, 'hazard')} (${tally.join(', ')}${silent > 0 ? `; ${number(silent)} silent` : ''})`;
}

export function tagsOf(hazard: Hazard): string[] {
  return [hazard.certainty, ...(hazard.silent ? ['silent'] : []), ...(hazard.inferred ? ['inferred'] : [])];
}

/** Worst first, so that what a format cuts is what matters least. */
export function bySeverity(hazards: readonly Hazard[]): Hazard[] {
  const rank = ({ certainty, silent }: Hazard): number =>
    (certainty === 'possible' ? 4 : 0) + (silent ? 0 : 2) + (certainty === 'race' ? 1 : 0);
  return hazards.toSorted((a, b) => rank(a) - rank(b));
}

/** What to write after an operation of a failing order. */
export function outcomeOf(operation: OperationRef, hazard: Hazard): string {
  if (operation !== hazard.failingOrder[hazard.failsAt]) return '';
  if (hazard.silent) return ' (destroys it)';
  return hazard.certainty === 'possible' ? ' (may fail)' : ' (fails)';
}

export function expectedError(hazard: Hazard): string {
  if (hazard.silent) return 'None: the run succeeds, and the object is gone.';
  return hazard.error ?? 'The rule names no error.';
}

export function describeRule(hazard: Hazard): string {
  return hazard.inferred ? `${hazard.fact} (Inferred from the plan; no rule file says so.)` : hazard.fact;
}

/** The rule's source, if it is a web address that needs no escaping in any format. */
export function linkOf({ source }: Hazard): string | undefined {
  return source !== null && /^https:\/\/[\w./#%?=&:+~-]+$/.test(source) ? source : undefined;
}

export function uncoveredLead({ uncoveredTypes }: Result): string {
  return `No rule covers ${count(uncoveredTypes.length, 'changed type')}, so hazards there can go unseen`;
}

export function describeOperation({ verb, address }: OperationRef, name: Namer): string {
  return `${verb} ${name(address)}`;
}

export function describeStateAction(action: StateAction, name: Namer): string {
  switch (action.action) {
    case 'adopt':
      return `adopt ${name(action.from)} as ${name(action.to)}`;
    case 'park':
      return `park ${name(action.from)} at ${action.to}`;
    case 'import':
      return `import the object of ${name(action.from)} as ${name(action.to)}`;
    case 'forget':
      return `forget ${name(action.from)}`;
  }
}

/** How a step differs from the plan; empty when it does not. */
export function stepRemarks(step: Step, name: Namer): string[] {
  return [
    step.spare && `spare value: ${step.spare.attribute} = ${JSON.stringify(step.spare.value)}`,
    step.follows && `follows the spare value of ${name(step.follows)}`,
    step.added && 'not in the plan',
    step.parkedAt && 'the parked object',
  ].filter((remark) => typeof remark === 'string');
}

export function describeStep(step: Step, name: Namer): string {
  const remarks = stepRemarks(step, name);
  return `${step.verb} ${name(step.address)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}

export function describeCost(cost: Cost): string {
  const flag = OPT_IN[cost.kind];
  return flag ? `${cost.summary} (needs ${flag})` : cost.summary;
}

/** The flags without which the schedule will not run. */
export function optInsNeeded({ schedule }: Result): string[] {
  const costs = schedule?.stages.flatMap((stage) => stage.costs) ?? [];
  return [...new Set(costs.flatMap((cost) => OPT_IN[cost.kind] ?? []))].sort();
}

/** As in "A safe schedule has 3 stages and needs --allow-gap." */
export function scheduleSummary(result: Result): string {
  if (result.impasse) return 'There is no safe schedule.';
  if (!result.schedule) return APPLIED_AS_IT_IS;
  const flags = optInsNeeded(result);
  const needs = flags.length > 0 ? ` and needs ${flags.join(' and ')}` : '';
  return `The safe schedule has ${count(result.schedule.stages.length, 'stage')}${needs}.`;
}

/** What will really happen, which after adoptions can be far less than the engine's own summary says. */
export function scheduleTotals({ stages }: Schedule): string {
  const adopted = stages.flatMap(({ state }) => state).filter(({ action }) => action === 'adopt').length;
  const steps = stages.flatMap((stage) => stage.steps);
  const totals = (['create', 'update', 'restore', 'delete'] as const).flatMap((verb) => {
    const amount = steps.filter((step) => step.verb === verb).length;
    return amount === 0 ? [] : [count(amount, verb)];
  });
  return `In all: ${[...(adopted > 0 ? [`${number(adopted)} adopted`] : []), ...totals].join(', ') || 'no operation'}.`;
}
