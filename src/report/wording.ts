/** The phrases that every format shares. They are raw text: each format escapes them in its own way. */
import { missingConsents } from '../core/consent.js';
import { type Destroyed, REMEDY_LOSSES } from '../core/data-loss.js';
import type { Certainty, Cost, Hazard, OperationRef, Result, Schedule, StateAction, Step } from '../core/result.js';
import type { Evidence } from '../core/rules.js';
import { consentFlags, flagFor } from './flags.js';
import type { Namer, Report } from './report.js';

export const CERTAINTY_MEANING: Readonly<Record<Certainty, string>> = {
  certain: 'every order that the engine can choose breaks the rule',
  race: 'some orders that the engine can choose break the rule',
  possible: 'it depends on something that the plan does not show',
};

export const EVIDENCE_MEANING: Readonly<Record<Evidence, string>> = {
  real: 'The rule has been run against the real service.',
  'stand-in': 'The rule has been run against a stand-in for the service, not the real one.',
  schema: "The rule has never been run; its names are checked against the provider's schema.",
  unchecked: "The rule has never been run, and its names are not all checked against the provider's schema.",
  user: 'The rule is your own.',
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

/** As in "3 hazards (2 certain, 1 race; 1 silent) in 2 findings". */
export function headline({ hazards }: Result, findings = hazards.length): string {
  if (hazards.length === 0) return 'No hazards found';
  const tally = (['certain', 'race', 'possible'] as const)
    .map((certainty) => ({ certainty, amount: hazards.filter((hazard) => hazard.certainty === certainty).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ certainty, amount }) => `${number(amount)} ${certainty}`);
  const silent = hazards.filter((hazard) => hazard.silent).length;
  const grouped = findings < hazards.length ? ` in ${count(findings, 'finding')}` : '';
  return `${count(hazards.length, 'hazard')} (${tally.join(', ')}${silent > 0 ? `; ${number(silent)} silent` : ''})${grouped}`;
}

export function tagsOf(hazard: Hazard): string[] {
  return [hazard.certainty, ...(hazard.silent ? ['silent'] : []), ...(hazard.inferred ? ['inferred'] : [])];
}

export function bySeverity(hazards: readonly Hazard[]): Hazard[] {
  const rank = ({ certainty, silent }: Hazard): number =>
    (certainty === 'possible' ? 4 : 0) + (silent ? 0 : 2) + (certainty === 'race' ? 1 : 0);
  return hazards.toSorted((a, b) => rank(a) - rank(b));
}

const HARMS = {
  destroys: { deed: 'destroys it', outcome: 'the object is gone' },
  unlinks: { deed: 'breaks the link', outcome: 'the link is gone' },
  'leaves-behind': { deed: 'leaves it behind', outcome: 'the old value stays in force' },
} as const;

export const silentHarm = ({ harm }: Hazard): { readonly deed: string; readonly outcome: string } =>
  HARMS[harm ?? 'destroys'];

/** What to write after an operation of a failing order. */
export function outcomeOf(operation: OperationRef, hazard: Hazard): string {
  if (operation !== hazard.failingOrder[hazard.failsAt]) return '';
  if (hazard.silent) return ` (${silentHarm(hazard).deed})`;
  return hazard.certainty === 'possible' ? ' (may fail)' : ' (fails)';
}

export function expectedError(hazard: Hazard): string {
  if (hazard.silent) return `None: the run succeeds, and ${silentHarm(hazard).outcome}.`;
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

export function describeOrder(hazard: Hazard, name: Namer): string {
  return hazard.failingOrder.map((each) => describeOperation(each, name) + outcomeOf(each, hazard)).join(', then ');
}

export function describeStateAction(action: StateAction, name: Namer): string {
  switch (action.action) {
    case 'adopt':
      return `adopt ${name(action.from)} as ${name(action.to)}`;
    case 'park':
      return `park ${name(action.from)} at ${action.to}`;
    case 'import':
      return `import the ${action.from === action.to ? 'existing object' : `object of ${name(action.from)}`} as ${name(action.to)}`;
    case 'forget':
      return `forget ${name(action.from)}`;
  }
}

/** A parking address is long, and of use only to someone who runs the commands. */
export function describeStateActionBriefly(action: StateAction, name: Namer): string {
  return action.action === 'park' ? `park ${name(action.from)}` : describeStateAction(action, name);
}

export const isAsPlanned = ({ added, spare, follows }: Step): boolean => !added && !spare && !follows;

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
  const flag = flagFor(cost);
  return flag ? `${cost.summary} (needs ${flag})` : cost.summary;
}

/** As in "The safe schedule has 3 stages and needs --allow-gap." */
export function scheduleSummary({ result, consents }: Report): string {
  if (result.impasse) return 'There is no safe schedule.';
  const missing = missingConsents(result, consents);
  const flags = consentFlags({ ...missing, dataLoss: [] });
  if (missing.dataLoss.length > 0) flags.push(`--allow-data-loss for ${count(missing.dataLoss.length, 'object')}`);
  const needs = flags.length > 0 ? ` and needs ${flags.join(' and ')}` : '';
  if (!result.schedule) return needs ? `The plan is applied as it is${needs}.` : APPLIED_AS_IT_IS;
  return `The safe schedule has ${count(result.schedule.stages.length, 'stage')}${needs}.`;
}

const FATES: Readonly<Record<Destroyed['how'], string>> = {
  delete: 'is deleted',
  replace: 'is replaced',
  parent: 'goes with its parent',
};

export function describeDestroyed({ name, key, how, holds, protected: isProtected, byRemedy }: Destroyed): string {
  return [
    `${key === undefined ? name : `The object now at ${name} (${key})`} ${FATES[how]}${holds === null ? '' : `, and loses its ${holds}`}.`,
    ...(isProtected ? ['The config lists it under protect.'] : []),
    ...(byRemedy === null ? [] : [`That is the schedule's doing: ${REMEDY_LOSSES[byRemedy]}.`]),
  ].join(' ');
}

/** What will really happen, which after adoptions can be far less than the engine's own summary says. */
export function scheduleTotals({ stages }: Schedule): string {
  const actions = stages.flatMap(({ state }) => state);
  const kept = (['adopt', 'import'] as const).flatMap((kind) => {
    const amount = actions.filter(({ action }) => action === kind).length;
    return amount === 0 ? [] : [`${number(amount)} ${kind}ed`];
  });
  const steps = stages.flatMap((stage) => stage.steps);
  const totals = (['create', 'update', 'restore', 'delete'] as const).flatMap((verb) => {
    const amount = steps.filter((step) => step.verb === verb).length;
    return amount === 0 ? [] : [count(amount, verb)];
  });
  return `In all: ${[...kept, ...totals].join(', ') || 'no operation'}.`;
}
