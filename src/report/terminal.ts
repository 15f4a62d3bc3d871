/** The report for a terminal or a log: the findings, the stages, and last what a reader must not miss. */
import { groupBy } from '../core/graph.js';
import type { Impasse, Schedule, Stage } from '../core/result.js';
import { byHandNote } from './by-hand.js';
import { consequencesOf } from './consequences.js';
import { caveatsOf } from './coverage.js';
import { type Finding, findingsOf } from './findings.js';
import { describeValues } from './members.js';
import { byModule, describeMove, within } from './moves.js';
import { nextStepOf } from './next.js';
import type { RenderOptions } from './render.js';
import { namerFor, type Namer, type Report } from './report.js';
import { netActions, stageTitle, titleNamesAll } from './stage-title.js';
import { Screen } from './style.js';
import * as say from './wording.js';

/** A log has no width of its own, and is read in windows of about this one. */
const LOG_WIDTH = 120;
/** Without --verbose, this many findings are told in full, and a list has this many lines. */
const FINDINGS_SHOWN = 4;
const LIST_LIMIT = 8;
/** Several findings that would take more lines than this are told briefly. */
const SCREENFUL = 40;
/** About what a finding takes besides its table. */
const FINDING_LINES = 11;
const SEE_VERBOSE = '--verbose lists them all';

interface Page {
  readonly screen: Screen;
  readonly report: Report;
  readonly name: Namer;
  readonly verbose: boolean;
}

export function renderText(report: Report, { style, schedule: staged, applying = false }: RenderOptions): string {
  const screen = new Screen({ ...style, width: Math.min(style.width, LOG_WIDTH) });
  const page = { screen, report, name: namerFor(report.change), verbose: style.verbose === true };
  const { schedule, impasse } = report.result;
  const findings = findingsOf(report);
  writeFindings(page, findings);
  if (impasse) writeImpasse(page, impasse);
  writeAsides(page);
  if (schedule && staged) writeSchedule(page, schedule);
  writeSummary(page, findings, staged);
  if (!applying) writeNextStep(page);
  return screen.toString();
}

function writeFindings(page: Page, findings: readonly Finding[]): void {
  const byRule = groupBy(findings, ({ worst }) => worst.rule);
  // Among many, one of each rule tells more than the first few.
  const samples = [...byRule.values()].flatMap((alike) => alike.slice(0, 1)).slice(0, FINDINGS_SHOWN);
  const shown = new Set(page.verbose || findings.length <= FINDINGS_SHOWN ? findings : samples);
  const lines = [...shown].reduce((sum, each) => sum + FINDING_LINES + shownOf(page, each.details().members).length, 0);
  const briefly = !page.verbose && lines > SCREENFUL;
  for (const finding of shown) writeFinding(page, finding, briefly);
  if (briefly) {
    page.screen.gap();
    page.screen.paragraph('--verbose adds the resources, the bad order and the error of each finding.');
  }
  const rest = [...byRule].flatMap(([rule, alike]) => {
    const amount = alike.filter((finding) => !shown.has(finding)).length;
    return amount === 0 ? [] : `${say.number(amount)} more of ${rule}`;
  });
  writeList(page, `Findings not shown (${SEE_VERBOSE}):`, rest);
}

function writeFinding(page: Page, finding: Finding, briefly: boolean): void {
  const { screen, name, verbose } = page;
  const { bold, green, red, yellow } = screen.colors;
  const { worst, rules, hazards } = finding;
  const { summary, members, remedies, evidence } = finding.details();
  const hue = worst.certainty === 'possible' ? yellow : red;
  screen.gap();
  screen.paragraph(`Hazard [${say.tagsOf(worst).join(', ')}] ${worst.rule}`, (text) => bold(hue(text)));
  screen.paragraph(summary, String, 2);
  // No sentence tells a swap or a shift as well as its values do.
  if (!briefly || members.some(({ before, after }) => before && after && before !== after)) writeMembers(page, finding);

  screen.field('API rule', [say.describeRule(worst)]);
  if (evidence) screen.field('Evidence', [say.EVIDENCE_MEANING[evidence]]);
  if (worst.source && verbose) screen.field('Source', [worst.source]);
  if (!briefly) {
    screen.field('Bad order', [say.describeOrder(worst, name)]);
    if (worst.certainty !== 'certain' || verbose) screen.field('When', [say.CERTAINTY_MEANING[worst.certainty]]);
    screen.field('Error', [say.expectedError(worst)]);
    if (rules.length > 1) screen.field('Also', [rules.slice(1).join(', ')]);
  }
  if (verbose && hazards.length > 1)
    screen.field(
      'Hazards',
      hazards.map((each) => `${each.summary} (${each.rule})`),
    );
  screen.field('Remedy', remedies, { paint: hazards.some(({ remedy }) => remedy.name === 'none') ? red : green });
}

function writeMembers(page: Page, finding: Finding): void {
  const { screen, report, name } = page;
  const { members, module } = finding.details();
  const rows = shownOf(page, members).map((member) => {
    if (module !== undefined) return [within(module, name(member.address)), describeValues(member)];
    const location = report.locate?.(member.address);
    const place = location ? ` (${location.file}:${location.line})` : '';
    return [member.action, name(member.address) + place, describeValues(member)];
  });
  screen.table(rows, 4);
  if (rows.length < members.length) screen.paragraph(more(members.length - rows.length), String, 4);
}

function writeImpasse(page: Page, impasse: Impasse): void {
  const { screen, name } = page;
  screen.gap();
  screen.paragraph('No safe schedule', (text) => screen.colors.bold(screen.colors.red(text)));
  screen.paragraph(impasse.reason, String, 2);
  screen.field(
    'Conflict',
    capped(page, impasse.operations, (operation) => say.describeOperation(operation, name)),
  );
  screen.field('Rules', impasse.rules);
}

function writeAsides(page: Page): void {
  const { waived, unusedWaivers, notes } = page.report.result;
  const findings = capped(page, waived, ({ hazard, reason }) => {
    return `${hazard.rule} on ${capped(page, hazard.resources, page.name).join(', ')}: ${reason}`;
  });
  writeList(page, `${say.count(waived.length, 'finding')} waived:`, findings);
  const unused = capped(page, unusedWaivers, ({ rule, address }) => `${rule} on ${address}`);
  writeList(page, `${say.count(unusedWaivers.length, 'waiver')} matched nothing:`, unused);
  writeList(page, 'Notes:', notes);
}

function writeSchedule(page: Page, { stages }: Schedule): void {
  const { screen, name, verbose } = page;
  for (const [index, stage] of stages.entries()) {
    if (index === 0 || verbose) screen.gap();
    screen.paragraph(`Stage ${index + 1} of ${stages.length}: ${stageTitle(stage, name)}`, screen.colors.bold, 0, 2);
    if (verbose) writeStageInFull(page, stage, index);
    else if (!titleNamesAll(stage)) writeStageBriefly(page, stage);
  }
}

function writeStageBriefly(page: Page, stage: Stage): void {
  const { screen, report, name } = page;
  const { modules, others } = byModule(netActions(stage), report.change);
  const lines = [
    ...modules.map((move) => `adopt ${say.count(move.renames.length, 'object')} ${describeMove(move)}`),
    ...others.map((each) => say.describeStateActionBriefly(each, name)),
  ];
  const actions = capped(page, lines, String);
  const unplannedFirst = stage.steps.toSorted((a, b) => Number(say.isAsPlanned(a)) - Number(say.isAsPlanned(b)));
  const operations = capped(page, unplannedFirst, (step) => say.describeStep(step, name));
  screen.field('State', actions);
  screen.field('Steps', operations);
}

function writeStageInFull({ screen, report, name }: Page, stage: Stage, index: number): void {
  screen.field('Why', [stage.reason]);
  screen.field(
    'State',
    stage.state.map((action) => say.describeStateAction(action, name)),
  );
  screen.field(
    'Steps',
    stage.steps.map((step) => say.describeStep(step, name)),
  );
  screen.field('Costs', stage.costs.map(say.describeCost), { paint: screen.colors.yellow });
  const caveat = byHandNote(report, index);
  if (caveat) screen.field('By hand', [caveat]);
  screen.commands('Commands', report.commands?.[index] ?? []);
}

function writeSummary(page: Page, findings: readonly Finding[], staged: boolean): void {
  const { screen, report } = page;
  const { result } = report;
  const { bold, green, red, yellow } = screen.colors;
  const hue = result.hazards.length > 0 ? red : result.destroyed.length > 0 ? yellow : green;
  screen.gap();
  screen.paragraph(`${say.headline(result, findings.length)}. Plan: ${say.planSummary(result)}.`, (text) =>
    bold(hue(text)),
  );
  for (const { lead, types } of caveatsOf(report)) screen.paragraph(`${lead}: ${types.join(', ')}.`, yellow, 0, 2);
  if (result.schedule) screen.paragraph(`${say.scheduleSummary(report)} ${say.scheduleTotals(result.schedule)}`);
  else if (result.impasse || staged) screen.paragraph(say.scheduleSummary(report));
  for (const { label, tone, lines, essential } of consequencesOf(report)) {
    const paint = { good: String, caution: yellow, loss: red }[tone];
    screen.field(label, capped(page, lines, String, Math.max(essential, LIST_LIMIT)), { paint });
  }
}

function writeNextStep({ screen, report }: Page): void {
  const next = nextStepOf(report);
  if (next === undefined) return;
  if (next.lead !== undefined) screen.field('Next', [next.lead]);
  if (next.words.length > 0) screen.commands(next.lead === undefined ? 'Next' : '', [next.words]);
}

function writeList({ screen }: Page, title: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  screen.gap();
  screen.paragraph(title, screen.colors.bold);
  for (const line of lines) screen.paragraph(line, String, 2);
}

const more = (amount: number): string => `and ${say.number(amount)} more (${SEE_VERBOSE})`;

/** A line that counts a single item would take the room of that item. */
function shownOf<Item>({ verbose }: Page, items: readonly Item[], limit = LIST_LIMIT): readonly Item[] {
  return verbose || items.length <= limit + 1 ? items : items.slice(0, limit);
}

function capped<Item>(page: Page, items: readonly Item[], describe: (item: Item) => string, limit?: number): string[] {
  const lines = shownOf(page, items, limit).map((item) => describe(item));
  return lines.length < items.length ? [...lines, more(items.length - lines.length)] : lines;
}
