import { relative, sep } from 'node:path';
import { structuredPatch } from 'diff';
import { nameOf } from '../core/change.js';
import type { Hazard, Result } from '../core/result.js';
import type { FileChange } from '../engines/source-editor.js';
import { Screen, type Style } from '../report/style.js';
import { printable, shellLine } from '../report/text.js';
import { count, describeDestroyed, uncoveredLead } from '../report/wording.js';
import type { Advice } from './advise.js';
import { obstaclesIn } from './kept.js';
import type { LossWarning } from './loss.js';
import type { Mask } from './mask.js';
import type { SearchResult } from './search.js';

const CONTEXT_LINES = 3;
const RENAMED = 'Renamed, with no hazard';

export function printOutcome(outcome: SearchResult, mask: Mask, written: boolean, style: Style): string {
  const head = new Screen(style);
  printFindings(head, outcome);
  const foot = new Screen(style);
  printConclusion(foot, outcome, written);
  const diffs = outcome.draft.files.map((file) => `${diffOf(file, mask, head.colors)}\n`);
  return head.toString() + diffs.join('') + foot.toString();
}

function printFindings(screen: Screen, { fixes, unfixed, renames }: SearchResult): void {
  const { green, yellow, bold } = screen.colors;
  for (const { hazard, edits, costs, lag } of fixes) {
    printHazard(screen, hazard);
    screen.field('fix', edits.length > 0 ? edits : ['The other edits remove it.'], { paint: green });
    screen.field('cost', costs, { paint: yellow });
    screen.field(
      'note',
      lag ? [`If the apply still stops at ${lag}, the API is catching up: wait, and apply again.`] : [],
    );
    screen.gap();
  }
  for (const { hazard, attempts, loss } of unfixed) {
    printHazard(screen, hazard);
    printNoFix(screen, 'No source edit is enough.', loss);
    screen.field('tried', attempts);
    screen.gap();
  }
  if (renames.edits.length + renames.attempts.length === 0) return;
  screen.paragraph(RENAMED, bold);
  screen.field('fix', renames.edits, { paint: green });
  screen.field('tried', renames.attempts);
  screen.gap();
}

function printConclusion(screen: Screen, outcome: SearchResult, written: boolean): void {
  const { fixes, unfixed, renames, warnings, result, draft } = outcome;
  if (fixes.length + renames.edits.length > 0) {
    const left = unfixed.length === 0 ? 'no hazard' : count(unfixed.length, 'hazard');
    const when = unfixed.length === 0 && draft.steps.length > 1 ? ' once the steps below are followed' : '';
    screen.paragraph(`Planned and checked again: ${left} left${when}.`, screen.colors.bold);
  }
  if (draft.files.length > 0) {
    screen.paragraph(
      written
        ? `Wrote ${count(draft.files.length, 'file')}.`
        : 'Nothing was written. Run again with --write to make this change.',
    );
  }
  for (const warning of warnings) screen.paragraph(warning, screen.colors.yellow);
  // With a hazard left, the plain engine is no way to apply, and a staged apply needs none of these steps.
  if (unfixed.length > 0) {
    return screen.paragraph(
      'The plain engine cannot apply this change safely. Run `safeorder apply`, which applies it in stages or says why it cannot.',
    );
  }
  printDestroyed(screen, result);
  if (renames.attempts.length > 0) {
    return screen.paragraph(
      'The plain engine would not keep every renamed object. Run `safeorder apply --keep-renamed`, which does.',
    );
  }
  screen.gap();
  screen.paragraph(
    draft.steps.length > 1 ? 'The fix must reach the state before your change does. In this order:' : 'Then:',
  );
  for (const [index, { text, command }] of draft.steps.entries()) {
    screen.field(`step ${index + 1}`, [text]);
    screen.field('', command ? [`$ ${shellLine(command)}`] : [], { whole: true, paint: screen.colors.cyan });
  }
}

export function printNothingToFix(result: Result, style: Style): string {
  const screen = new Screen(style);
  screen.paragraph('No hazards, so there is nothing to fix.', screen.colors.bold);
  for (const obstacle of obstaclesIn(result)) screen.paragraph(obstacle, screen.colors.yellow);
  printDestroyed(screen, result);
  if (result.uncoveredTypes.length > 0)
    screen.paragraph(`${uncoveredLead(result)}: ${result.uncoveredTypes.join(', ')}.`);
  return screen.toString();
}

export function printAdvice(advice: readonly Advice[], result: Result, style: Style): string {
  const screen = new Screen(style);
  for (const { hazard, ways, loss } of advice) {
    if (hazard) printHazard(screen, hazard);
    else screen.paragraph(RENAMED, screen.colors.bold);
    if (ways.length === 0) printNoFix(screen, 'No resource option is enough.', loss);
    for (const [index, { options, cost }] of ways.entries()) {
      for (const [position, { resource, code, note }] of options.entries()) {
        screen.field(position > 0 ? 'and' : index > 0 ? 'or' : 'fix', [`Add to the options of ${nameOf(resource)}:`]);
        screen.field('', [code], { whole: true, paint: screen.colors.green });
        screen.field('note', note ? [note] : []);
      }
      screen.field('cost', cost ? [cost] : [], { paint: screen.colors.yellow });
    }
    screen.gap();
  }
  printDestroyed(screen, result);
  if (advice.some(({ ways }) => ways.length > 0)) {
    screen.paragraph(
      'safeorder does not edit Pulumi programs, so this is not proved yet. Add the options, then run `safeorder fix` again.',
    );
  }
  if (advice.some(({ ways }) => ways.length === 0)) {
    screen.paragraph(
      'Plain Pulumi cannot apply this change safely. Run `safeorder up`, which applies it in stages or says why it cannot.',
    );
  }
  return screen.toString();
}

function printHazard(screen: Screen, { rule, kind, certainty, summary }: Hazard): void {
  screen.paragraph(`${rule} (${kind}, ${certainty})`, screen.colors.bold);
  screen.field('hazard', [summary]);
}

function printNoFix(screen: Screen, otherwise: string, loss: LossWarning | undefined): void {
  const paint = screen.colors.red;
  if (loss === undefined) return screen.field('fix', [otherwise], { paint });
  screen.field('fix', [`None is offered: it would let the engine destroy ${loss.what}.`], { paint });
  screen.field('if meant', loss.flags.length > 0 ? [shellLine(['safeorder', 'apply', ...loss.flags])] : [], {
    whole: true,
  });
}

function printDestroyed(screen: Screen, { destroyed }: Result): void {
  for (const each of destroyed.filter(({ byRemedy }) => byRemedy === null))
    screen.paragraph(describeDestroyed(each), screen.colors.yellow);
}

/** A unified diff that `git apply` and `patch -p1` take in the working directory. */
export function diffOf({ path, before, after }: FileChange, mask: Mask, colors: Screen['colors']): string {
  const name = printable(relative(process.cwd(), path).split(sep).join('/'));
  const { hunks } = structuredPatch(name, name, before ?? '', after, undefined, undefined, { context: CONTEXT_LINES });
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    colors.cyan(`@@ -${oldLines === 0 ? oldStart - 1 : oldStart},${oldLines} +${newStart},${newLines} @@`),
    ...lines.map((line) => {
      const shown = line.charAt(0) + mask(line.slice(1)).replace(/[^\t]*[^\t\r]/g, printable);
      return line.startsWith('+') ? colors.green(shown) : line.startsWith('-') ? colors.red(shown) : shown;
    }),
  ]);
  const header = [before === undefined ? '--- /dev/null' : `--- a/${name}`, `+++ b/${name}`].map((line) =>
    colors.bold(line),
  );
  return [...header, ...lines].map((line) => `${line}\n`).join('');
}
