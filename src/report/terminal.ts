/** The report for a terminal or a log. Each function returns whole lines. */
import type { Hazard, Impasse, Stage } from '../core/result.js';
import { namerFor, type Namer, type Report } from './report.js';
import { Screen, type Style } from './style.js';
import { shellLine } from './text.js';
import * as say from './wording.js';

export { terminalStyle, type Style } from './style.js';

/** Up to this many hazards are all shown. Past it, each rule shows its first few. */
const ALL_HAZARDS_UP_TO = 20;
const HAZARDS_PER_RULE = 3;
const LIST_LIMIT = 20;
const LONGEST_COMMAND = 60;
const SEE_JSON = '--format json lists them all';

export function renderFindings(report: Report, style: Style): string {
  const { result } = report;
  const screen = new Screen(style);
  const { bold, green, red, yellow } = screen.colors;
  const name = namerFor(report.change);

  writeHazards(screen, report, name);
  if (result.impasse) writeImpasse(screen, result.impasse, name);
  const waived = capped(result.waived, ({ hazard, reason }) => {
    return `${hazard.rule} on ${capped(hazard.resources, name).join(', ')}: ${reason}`;
  });
  writeList(screen, `${say.count(result.waived.length, 'finding')} waived:`, waived);
  const unused = capped(result.unusedWaivers, ({ rule, address }) => `${rule} on ${address}`);
  writeList(screen, `${say.count(result.unusedWaivers.length, 'waiver')} matched nothing:`, unused);
  writeList(screen, 'Notes:', capped(result.notes, String));

  screen.gap();
  const hue = result.hazards.length > 0 ? red : green;
  screen.paragraph(`${say.headline(result)}. Plan: ${say.planSummary(result)}.`, (text) => bold(hue(text)));
  if (result.uncoveredTypes.length > 0) {
    screen.paragraph(`${say.uncoveredLead(result)}: ${result.uncoveredTypes.join(', ')}.`, yellow);
  }
  if (result.schedule || result.impasse) screen.paragraph(say.scheduleSummary(result));
  return screen.toString();
}

/** An impasse is explained by `renderFindings`; here it takes one line. */
export function renderSchedule(report: Report, style: Style): string {
  const screen = new Screen(style);
  const { schedule, impasse } = report.result;
  if (!schedule) {
    screen.paragraph(impasse ? 'Nothing can be applied: there is no safe schedule.' : say.APPLIED_AS_IT_IS);
    return screen.toString();
  }
  const name = namerFor(report.change);
  for (const [index, stage] of schedule.stages.entries()) {
    screen.gap();
    screen.paragraph(`Stage ${index + 1} of ${schedule.stages.length}: ${stage.reason}`, screen.colors.bold);
    writeStage(screen, stage, index === schedule.stages.length - 1, name);
    screen.field('Commands', (report.commands?.[index] ?? []).map(commandLine), { whole: true });
  }
  screen.gap();
  screen.paragraph(say.scheduleTotals(schedule), screen.colors.bold);
  return screen.toString();
}

function writeHazards(screen: Screen, report: Report, name: Namer): void {
  const { hazards } = report.result;
  const perRule = hazards.length > ALL_HAZARDS_UP_TO ? HAZARDS_PER_RULE : Infinity;
  const seen = new Map<string, number>();
  for (const hazard of say.bySeverity(hazards)) {
    const earlier = seen.get(hazard.rule) ?? 0;
    seen.set(hazard.rule, earlier + 1);
    if (earlier < perRule) writeHazard(screen, hazard, report, name);
  }
  const rest = [...seen].filter(([, total]) => total > perRule);
  const lines = rest.map(([rule, total]) => `${say.number(total - perRule)} more of ${rule}`);
  writeList(screen, `Hazards not shown (${SEE_JSON}):`, lines);
}

function writeHazard(screen: Screen, hazard: Hazard, report: Report, name: Namer): void {
  const { bold, green, red, yellow } = screen.colors;
  const hue = hazard.certainty === 'possible' ? yellow : red;
  screen.gap();
  screen.paragraph(`Hazard [${say.tagsOf(hazard).join(', ')}] ${hazard.rule}`, (text) => bold(hue(text)));
  screen.paragraph(hazard.summary, String, 2);
  const resources = capped(hazard.resources, (address) => {
    const location = report.locate?.(address);
    return location ? `${name(address)} (${location.file}:${location.line})` : name(address);
  });
  screen.field('Resources', resources, { whole: true });
  screen.field('API rule', [say.describeRule(hazard)]);
  if (hazard.source) screen.field('Source', [hazard.source]);
  const order = capped(hazard.failingOrder, (each, index) => {
    return `${index + 1}. ${say.describeOperation(each, name)}${say.outcomeOf(each, hazard)}`;
  });
  screen.field('Bad order', order, { whole: true });
  screen.field('When', [say.CERTAINTY_MEANING[hazard.certainty]]);
  screen.field('Error', [say.expectedError(hazard)]);
  screen.field('Remedy', [hazard.remedy.summary], { paint: hazard.remedy.name === 'none' ? red : green });
}

function writeImpasse(screen: Screen, impasse: Impasse, name: Namer): void {
  screen.gap();
  screen.paragraph('No safe schedule', (text) => screen.colors.bold(screen.colors.red(text)));
  screen.paragraph(impasse.reason, String, 2);
  const operations = capped(impasse.operations, (operation) => say.describeOperation(operation, name));
  screen.field('Conflict', operations, { whole: true });
  screen.field('Rules', impasse.rules);
}

/** People approve what they read here, so only steps that the plan itself shows are ever left out. */
function writeStage(screen: Screen, stage: Stage, last: boolean, name: Namer): void {
  const actions = stage.state.map((action) => say.describeStateAction(action, name));
  screen.field('State', actions, { whole: true });
  const shown = stage.steps.filter((step, index) => index < LIST_LIMIT || step.added || step.spare || step.follows);
  const steps = shown.map((step) => say.describeStep(step, name));
  const hidden = stage.steps.length - shown.length;
  if (hidden > 0) steps.push(`and ${say.number(hidden)} more, as planned (${SEE_JSON})`);
  if (last && steps.length === 0) steps.push(say.LAST_STAGE_TAKES_THE_REST);
  screen.field('Steps', steps, { whole: true });
  if (stage.oneAtATime) screen.field('Pace', [say.ONE_AT_A_TIME]);
  screen.field('Costs', stage.costs.map(say.describeCost), { paint: screen.colors.yellow });
}

/** A command is whole or absent: one with its targets cut off would still run, and do something else. */
function commandLine(argv: readonly string[]): string {
  if (argv.length <= LONGEST_COMMAND) return shellLine(argv);
  return `# ${shellLine(argv.slice(0, 2))}, with ${say.number(argv.length - 2)} more arguments (${SEE_JSON})`;
}

function writeList(screen: Screen, title: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  screen.gap();
  screen.paragraph(title, screen.colors.bold);
  for (const line of lines) screen.paragraph(line, String, 2);
}

function capped<Item>(items: readonly Item[], describe: (item: Item, index: number) => string): string[] {
  const lines = items.slice(0, LIST_LIMIT).map((item, index) => describe(item, index));
  if (items.length > LIST_LIMIT) lines.push(`and ${say.number(items.length - LIST_LIMIT)} more (${SEE_JSON})`);
  return lines;
}
