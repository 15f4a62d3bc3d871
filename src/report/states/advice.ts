/** What to do about a change of several states. It is raw text, which each format escapes in its own way. */
import { needsConsent } from '../../core/consent.js';
import type { Hazard } from '../../core/result.js';
import type { StateStep } from '../../core/states/order.js';
import { impasseFlags } from '../flags.js';
import { namerFor, type Report } from '../report.js';
import { stageTitle } from '../stage-title.js';
import { shellWords } from '../text.js';
import { count, describeCost, number, planSummary } from '../wording.js';

type Command = readonly string[];

export interface StateReport {
  readonly name: string;
  /** The file that was read, or null if the plan was made. */
  readonly plan: string | null;
  readonly folder: string | null;
  readonly after: readonly string[];
  /** Of its plan alone. */
  readonly report: Report;
}

export interface StateMove {
  readonly from: string;
  readonly to: string;
  readonly reason: string;
  /** False when the two states may be different places. */
  readonly certain: boolean;
  readonly importId: string | null;
}

export interface StatesReport {
  readonly states: readonly StateReport[];
  /** The result's hazards that no single plan shows. */
  readonly between: readonly Hazard[];
  readonly moves: readonly StateMove[];
  /** Keeps the objects of `moves`, where the folders of their states are known. */
  readonly fixCommand: Command | undefined;
  /** Null with an impasse. */
  readonly steps: readonly (StateStep & { readonly commands: readonly Command[] })[] | null;
  /** Applies all the states in their usual order, if that is safe and one command does it. */
  readonly wholeCommand: Command | undefined;
  /** Flags that every command needs too, and whose values may be secrets. */
  readonly withheld: readonly string[];
}

export interface Advice {
  readonly title: string;
  readonly items: readonly {
    readonly text: string;
    readonly details: readonly string[];
    readonly commands: readonly Command[];
  }[];
}

/** The cells of a state's row. */
export function describeState({ name, plan, report: { result } }: StateReport): string[] {
  const alone = result.hazards.length > 0 ? `; alone, ${count(result.hazards.length, 'hazard')}` : '';
  return [name, `${result.engine}${plan === null ? '' : `, ${plan}`}`, `${planSummary(result)}${alone}`];
}

export function orderSummary({ result }: Report, { states, between, steps }: StatesReport): string {
  const start = `${count(states.length, 'state')}, with ${between.length === 0 ? 'no hazard' : count(between.length, 'hazard')} between them.`;
  if (steps === null || result.impasse !== null) return `${start} No order of them is safe.`;
  return between.some(({ remedy }) => remedy.name !== 'none')
    ? `${start} A safe order has ${count(steps.length, 'step')}.`
    : start;
}

function moveAdvice(report: Report, { moves, fixCommand }: StatesReport): Advice {
  const name = namerFor(report.change);
  const details = moves.map(
    ({ from, to, certain }) => `${name(from)} ${certain ? 'moves' : 'may be moving'} to ${name(to)}`,
  );
  const how = fixCommand ? 'This writes' : "safeorder fix, given both states' folders, writes";
  const text = `Keep the ${moves.length === 1 ? 'object that changes' : `${number(moves.length)} objects that change`} state, then plan and check again. ${how} the removed and import blocks.`;
  return {
    title: 'Next',
    items: moves.length === 0 ? [] : [{ text, details, commands: fixCommand ? [fixCommand] : [] }],
  };
}

function ownStages({ report }: StateReport): string[] {
  const stages = report.result.schedule?.stages ?? [];
  const name = namerFor(report.change);
  return stages.flatMap((stage, index) => [
    `Stage ${index + 1}: ${stageTitle(stage, name)}`,
    ...stage.costs.filter(needsConsent).map(describeCost),
  ]);
}

function stepItems({ states, steps }: StatesReport): Advice['items'] {
  const byName = new Map(states.map((state) => [state.name, state]));
  const begun = new Set<string>();
  return (steps ?? []).map(({ state: name, targets, again, commands }, index) => {
    const state = byName.get(name) as StateReport;
    const whole = again ? `${name} again, with a new plan` : begun.has(name) ? `the rest of ${name}` : name;
    const what = targets.length === 0 ? whole : `only ${count(targets.length, 'target')} of ${name}`;
    begun.add(name);
    const text = `Step ${index + 1}: apply ${what}${state.folder === null ? ', in its own folder' : ''}.`;
    return { text, details: targets.length === 0 && !again ? ownStages(state) : [], commands };
  });
}

/** What stays true whichever way the steps are shown. */
function cautionsOf({ result }: Report, { states, steps, withheld, wholeCommand }: StatesReport): string[] {
  const lastAt = new Map(steps?.map(({ state }, index) => [state, index]));
  const isEarly = ({ name, after }: StateReport): boolean =>
    after.some((earlier) => (lastAt.get(earlier) ?? -1) > (lastAt.get(name) ?? Infinity));
  const early = states.filter(isEarly).map(({ name }) => name);
  return [
    result.destroyed.some((each) => each.byRemedy !== null || each.protected) &&
      'Go on only if what is listed as destroyed is meant to go.',
    withheld.length > 0 && `Give each command the same ${withheld.join(' and ')} flags.`,
    !wholeCommand &&
      early.length > 0 &&
      `Afterwards plan ${early.join(', ')} again, for new outputs of the dependencies.`,
  ].filter((line) => typeof line === 'string');
}

const MOST_WAIVERS = 4;

function waiversFor({ result }: Report): string[] {
  const flags = impasseFlags(result);
  return flags.length <= MOST_WAIVERS ? flags : (result.impasse?.rules ?? []).map((rule) => `--waive=${rule}`);
}

/** Without `everyStep`, states that need no order and no stages are not listed. */
export function adviceOf(report: Report, states: StatesReport, everyStep = true): Advice[] {
  const { between, moves, steps, wholeCommand } = states;
  const plain = (text: string, commands: readonly Command[] = []): Advice['items'][number] => ({
    text,
    details: [],
    commands,
  });
  const isOrdered = between.length > 0 || states.states.some(({ after }) => after.length > 0);
  const isStaged = states.states.some((each) => each.report.result.schedule !== null);
  const items = (): Advice['items'] => {
    if (steps === null && moves.length === 0)
      return [plain(`Change the programs, or if the finding is wrong, pass ${shellWords(waiversFor(report))}`)];
    if (steps === null || steps.length === 0) return [];
    const cautions = cautionsOf(report, states).map((text) => plain(text));
    if (wholeCommand !== undefined) {
      const details = states.states.flatMap((each) => ownStages(each).map((line) => `${each.name}: ${line}`));
      return [{ text: "Terragrunt's own order is safe.", details, commands: [wholeCommand] }, ...cautions];
    }
    if (isOrdered) return [...stepItems(states), ...cautions];
    return [
      plain('The states can be applied in any order.'),
      ...(everyStep || isStaged ? stepItems(states) : []),
      ...cautions,
    ];
  };
  const title =
    moves.length > 0 ? 'Or, to make the objects anew' : isOrdered && steps && !wholeCommand ? 'Safe order' : 'Next';
  return [moveAdvice(report, states), { title, items: items() }].filter((each) => each.items.length > 0);
}
