import { relative, sep } from 'node:path';
import { structuredPatch } from 'diff';
import { nameOf } from '../core/change.js';
import type { Hazard, Result } from '../core/result.js';
import type { FileChange } from '../engines/source-editor.js';
import { Screen, type Style } from '../report/style.js';
import { printable, shellLine } from '../report/text.js';
import { count, uncoveredLead } from '../report/wording.js';
import type { Advice } from './advise.js';
import type { Mask } from './mask.js';
import type { Outcome } from './search.js';

const CONTEXT_LINES = 3;

export function printOutcome({ fixes, unfixed, draft }: Outcome, mask: Mask, written: boolean, style: Style): string {
  const head = new Screen(style);
  for (const { hazard, edits, costs, lag } of fixes) {
    printHazard(head, hazard);
    head.field('fix', edits, { paint: head.colors.green });
    head.field('cost', costs, { paint: head.colors.yellow });
    head.field(
      'note',
      lag ? [`If the apply still stops at ${lag}, the API is catching up: wait, and apply again.`] : [],
    );
    head.gap();
  }
  for (const { hazard, attempts } of unfixed) {
    printHazard(head, hazard);
    head.field('fix', ['No source edit is enough.'], { paint: head.colors.red });
    head.field('tried', attempts);
    head.gap();
  }

  const foot = new Screen(style);
  if (fixes.length > 0) {
    const left = unfixed.length === 0 ? 'no hazard' : count(unfixed.length, 'hazard');
    const when = unfixed.length === 0 && draft.steps.length > 1 ? ' once the steps below are followed' : '';
    foot.paragraph(`Planned and checked again: ${left} left${when}.`, foot.colors.bold);
    if (draft.files.length > 0) {
      foot.paragraph(
        written
          ? `Wrote ${count(draft.files.length, 'file')}.`
          : 'Nothing was written. Run again with --write to make this change.',
      );
    }
  }
  // With a hazard left, the plain engine is no way to apply, and a staged apply needs none of these steps.
  if (unfixed.length > 0) {
    foot.paragraph(
      'The plain engine cannot apply this change safely. Run `safeorder apply`, which applies it in stages or says why it cannot.',
    );
  } else {
    foot.gap();
    foot.paragraph(
      draft.steps.length > 1 ? 'The fix must reach the state before your change does. In this order:' : 'Then:',
    );
    for (const [index, { text, command }] of draft.steps.entries()) {
      foot.field(`step ${index + 1}`, [text]);
      foot.field('', command ? [`$ ${shellLine(command)}`] : [], { whole: true, paint: foot.colors.cyan });
    }
  }
  return head.toString() + draft.files.map((file) => `${diffOf(file, mask, head.colors)}\n`).join('') + foot.toString();
}

export function printNothingToFix(result: Result, style: Style): string {
  const screen = new Screen(style);
  screen.paragraph('No hazards, so there is nothing to fix.', screen.colors.bold);
  if (result.uncoveredTypes.length > 0)
    screen.paragraph(`${uncoveredLead(result)}: ${result.uncoveredTypes.join(', ')}.`);
  return screen.toString();
}

export function printAdvice(advice: readonly Advice[], style: Style): string {
  const screen = new Screen(style);
  for (const { hazard, ways } of advice) {
    printHazard(screen, hazard);
    if (ways.length === 0) screen.field('fix', ['No resource option is enough.'], { paint: screen.colors.red });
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

/** A unified diff that `git apply` and `patch -p1` take in the working directory. */
function diffOf({ path, before, after }: FileChange, mask: Mask, colors: Screen['colors']): string {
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
