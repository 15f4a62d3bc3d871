/** The report for a pull request comment. */
import type { Hazard, Stage } from '../core/result.js';
import { byHandNote } from './by-hand.js';
import { consequencesOf, type Topic } from './consequences.js';
import { caveatsOf } from './coverage.js';
import { type Finding, findingsOf } from './findings.js';
import { flagFor } from './flags.js';
import { describeValues, type Member } from './members.js';
import { type NextStep, nextStepOf } from './next.js';
import { namerFor, type Namer, type Report } from './report.js';
import { stageTitle } from './stage-title.js';
import { adviceOf, describeState, orderSummary, type StatesReport } from './states/advice.js';
import { printable, shellLine, shellWords } from './text.js';
import * as say from './wording.js';

/** In bytes. GitHub takes 65,536 characters; the rest is room for a heading or marker that a pipeline adds. */
export const COMMENT_LIMIT = 60_000;

const LIST_LIMIT = 15;
const LONGEST_TEXT = 600;
const LONGEST_COMMANDS = 4000;

/** Blocks that are kept or cut one by one. */
interface Section {
  readonly title: string;
  readonly noun: string;
  readonly length: number;
  /** The part of the limit that it may take before the others have had theirs. */
  readonly share: number;
  block(index: number): string;
}

export function renderMarkdown(report: Report, limit = COMMENT_LIMIT): string {
  const { result } = report;
  const [findings, topics] = [findingsOf(report), consequencesOf(report)];
  const reassuring = topics
    .filter(({ tone }) => tone === 'good')
    .map(({ title, lines }) => `**${title}:** ${lines.join(' ')}`);
  const head = [
    `## safeorder: ${say.headline(result, findings.length)}`,
    `Plan: ${say.planSummary(result)}. ${(report.states ? orderSummary(report, report.states) : say.scheduleSummary(report)).replace(/--[a-z-]+/g, '`$&`')}`,
    bullets(reassuring).trimEnd(),
  ];
  const sections = sectionsOf(report, findings, topics).filter((section) => section.length > 0);
  // Every section's title and its notice of a cut must fit, whatever else does.
  const frames = sections.map((section) => section.title + cutNotice(section, section.length));
  const blocks = fill(sections, limit - size(head.join('\n\n')) - size(frames.join('\n\n\n\n\n\n')) - 10);
  const body = sections.flatMap((section, index) => {
    const kept = blocks[index] ?? [];
    const cut = section.length - kept.length;
    return [section.title, kept.join('').trimEnd(), cut > 0 ? cutNotice(section, cut) : ''];
  });
  return `${[...head, ...body].filter(Boolean).join('\n\n')}\n`;
}

/** Gives each section its share first, then what is left to those that want more, in their order. */
function fill(sections: readonly Section[], budget: number): string[][] {
  const kept = sections.map((): string[] => []);
  let left = budget;
  for (const shared of [true, false]) {
    for (const [index, section] of sections.entries()) {
      const blocks = kept[index] ?? [];
      const floor = shared ? left - budget * section.share : 0;
      while (blocks.length < section.length) {
        const block = section.block(blocks.length);
        if (left - size(block) < Math.max(floor, 0)) break;
        left -= size(block);
        blocks.push(block);
      }
    }
  }
  return kept;
}

function cutNotice({ noun, length }: Section, cut: number): string {
  const what = `${say.number(cut)} of ${say.count(length, noun)}`;
  return `_Cut to fit a comment: ${what}. \`--format html\` and \`--format json\` have everything._`;
}

function sectionsOf(report: Report, findings: readonly Finding[], topics: readonly Topic[]): Section[] {
  const { result } = report;
  const name = namerFor(report.change);
  const stages = result.schedule?.stages ?? [];
  const next = report.states ? undefined : nextStepOf(report);
  return [
    section('### No safe schedule', 'reason', 0.1, result.impasse ? [result.impasse] : [], (impasse) => {
      const operations = capped(impasse.operations, ({ verb, address }) => `${verb} ${code(name(address))}`);
      const rules = capped(impasse.rules, code).join(', ');
      return `${prose(impasse.reason)}\n\n${bullets([`**Rules:** ${rules}`, ...operations])}\n`;
    }),
    ...topics
      .filter(({ tone }) => tone !== 'good')
      .map(({ title, lines }) => {
        return section(`### ${title}`, 'line', 0.04, lines, (line) => bullets([prose(line)]));
      }),
    section('### Next', 'command', 0.05, next ? [next] : [], nextBlock),
    ...(report.states ? statesSections(report, report.states) : []),
    section('### Hazards', 'finding', 0.35, findings, (each) => findingBlock(each, report, name)),
    section('### Safe schedule', 'stage', 0.2, stages, (stage, index) => stageBlock(stage, index, report, name)),
    ...caveatsOf(report).map(({ lead, types }, place) => {
      const title = `${place === 0 ? '### Not covered\n\n' : ''}${lead}:`;
      return section(title, 'type', 0.04, types, (type, index) => `${index > 0 ? ', ' : ''}${code(type)}`);
    }),
    section('### Notes', 'note', 0.05, result.notes, (note) => bullets([prose(note)])),
    section('### Waived', 'waived finding', 0.05, result.waived, ({ hazard, reason }) => {
      const resources = capped(hazard.resources, (address) => code(name(address))).join(', ');
      return bullets([`${code(hazard.rule)} on ${resources}: ${prose(reason)}`]);
    }),
    section('### Waivers that matched nothing', 'waiver', 0.05, result.unusedWaivers, ({ rule, address }) => {
      return bullets([`${code(rule)} on ${code(address)}`]);
    }),
  ];
}

function statesSections(report: Report, states: StatesReport): Section[] {
  const advice = adviceOf(report, states).map(({ title, items }) =>
    section(`### ${title}`, 'step', 0.1, items, ({ text, details, commands }) => {
      const scripts = commands.map((words) => nextBlock({ lead: undefined, words }));
      return [prose(text), bullets(capped(details, prose)), ...scripts].filter(Boolean).join('\n\n') + '\n\n';
    }),
  );
  const rows = section('### States', 'state', 0.1, states.states, (state) => {
    const [name = '', ...facts] = describeState(state);
    return bullets([`${code(name)}: ${prose(facts.join('; '))}`]);
  });
  return [...advice, rows];
}

function section<Item>(
  title: string,
  noun: string,
  share: number,
  items: readonly Item[],
  block: (item: Item, index: number) => string,
): Section {
  return { title, noun, share, length: items.length, block: (index) => block(items[index] as Item, index) };
}

function findingBlock(finding: Finding, report: Report, name: Namer): string {
  const { worst, rules } = finding;
  const { summary, members, remedies, evidence } = finding.details();
  const order = capped(worst.failingOrder, (each) => {
    return `${each.verb} ${code(name(each.address))}${say.outcomeOf(each, worst)}`;
  });
  const facts = bullets([
    `**API rule:** ${prose(say.describeRule(worst))}${sourceOf(worst)}`,
    ...(evidence ? [`**Evidence:** ${say.EVIDENCE_MEANING[evidence]}`] : []),
    ...(order.length > 0 ? [`**Bad order:** ${order.join(' → ')}`] : []),
    `**When:** ${say.CERTAINTY_MEANING[worst.certainty]}`,
    `**Error:** ${worst.error && !worst.silent ? code(worst.error) : say.expectedError(worst)}`,
    ...(rules.length > 1 ? [`**Also:** ${capped(rules.slice(1), code).join(', ')}`] : []),
    `**Remedy:** ${remedies.map(prose).join(' ')}`,
  ]);
  const heading = `#### ${code(worst.rule)}: ${say.tagsOf(worst).join(', ')}`;
  return `${heading}\n\n${prose(summary)}\n\n${memberTable(members, report, name)}\n${facts}\n`;
}

function memberTable(members: readonly Member[], { locate }: Report, name: Namer): string {
  const keyed = members.some((member) => describeValues(member) !== '');
  // In a table a bar ends the cell even inside a code span.
  const row = (...cells: string[]): string =>
    `| ${cells
      .slice(0, keyed ? 3 : 2)
      .map((cell) => cell.replaceAll('|', '\\|'))
      .join(' | ')} |\n`;
  const rows = members.slice(0, LIST_LIMIT).map((member) => {
    const [location, values] = [locate?.(member.address), describeValues(member)];
    const place = location ? ` (${code(`${location.file}:${location.line}`)})` : '';
    return row(member.action, code(name(member.address)) + place, values && code(values));
  });
  if (members.length > LIST_LIMIT) rows.push(row('', `_and ${say.number(members.length - LIST_LIMIT)} more_`, ''));
  return [row('Plan', 'Resource', 'Key'), row('---', '---', '---'), ...rows].join('');
}

function nextBlock({ lead, words }: NextStep): string {
  const command = shellWords(words);
  const fence = fenceFor(command, 3);
  return `${lead === undefined ? '' : `${prose(lead)}\n\n`}${command && `${fence}sh\n${command}\n${fence}\n`}`;
}

function stageBlock(stage: Stage, index: number, report: Report, name: Namer): string {
  const steps = capped(stage.steps, (step) => {
    const remarks = say.stepRemarks(step, name).join('; ');
    return `${step.verb} ${code(name(step.address))}${remarks && ` (${prose(remarks)})`}`;
  });
  const last = index + 1 === report.result.schedule?.stages.length;
  const lines = bullets([
    ...capped(stage.state, (action) => `in the state: ${code(say.describeStateAction(action, name))}`),
    ...(last && steps.length === 0 ? [say.LAST_STAGE_TAKES_THE_REST] : steps),
    ...capped(stage.costs.filter(flagFor), (cost) => `**Cost:** ${prose(say.describeCost(cost))}`),
  ]);
  return `**Stage ${index + 1}:** ${prose(stageTitle(stage, name))}\n\n${lines}\n${commandsBlock(report.commands?.[index] ?? [], byHandNote(report, index))}`;
}

function commandsBlock(commands: readonly (readonly string[])[], caveat: string | undefined): string {
  if (commands.length === 0) return caveat ? `${prose(caveat)}\n\n` : '';
  const script = commands.map(shellLine).join('\n');
  if (script.length > LONGEST_COMMANDS) return '_The commands are too long for a comment._\n\n';
  const fence = fenceFor(script, 3);
  return `<details><summary>Commands</summary>\n\n${caveat ? `${prose(caveat)}\n\n` : ''}${fence}sh\n${script}\n${fence}\n\n</details>\n\n`;
}

function sourceOf(hazard: Hazard): string {
  const link = say.linkOf(hazard);
  return hazard.source === null ? '' : ` (${link ? `[source](${link})` : code(hazard.source)})`;
}

/**
 * A sentence may quote users' text. Backslashes would not stop a host from turning `@name`, `#1`, `:smile:` or a URL
 * into a mention or a link, but a code span does: so every word that is not plainly a word becomes one.
 */
function prose(text: string): string {
  return shortened(text).replace(/(?:"(?:[^"\\]|\\.)*"|[^ ])+/g, (word, offset: number) => {
    const plain = /^\(?(?:[A-Za-z]+(?:['-][A-Za-z]+)*|\d{1,6}|=)\)?[.,;:]?$/.test(word);
    // At the start of a line, "1." would open a list.
    if (plain && !(offset === 0 && /^\d/.test(word))) return word;
    const [, start = '', body = word, stop = ''] = /^(\(?)(.+?)(\)?[.,;:]?)$/.exec(word) ?? [];
    return start + span(body) + stop;
  });
}

function code(text: string): string {
  return span(shortened(text));
}

function span(text: string): string {
  const fence = fenceFor(text, 1);
  const pad = /^[` ]|[` ]$|^$/.test(text) ? ' ' : '';
  return fence + pad + text + pad + fence;
}

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function shortened(text: string): string {
  return printable(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text).trim();
}

function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}\n`).join('');
}

function capped<Item>(items: readonly Item[], describe: (item: Item) => string): string[] {
  const lines = items.slice(0, LIST_LIMIT).map((item) => describe(item));
  return items.length > LIST_LIMIT ? [...lines, `_and ${say.number(items.length - LIST_LIMIT)} more_`] : lines;
}

function size(text: string): number {
  return Buffer.byteLength(text);
}
