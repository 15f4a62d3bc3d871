import { findFix } from '../fix/fix.js';
import { printAdvice, printNothingToFix, printOutcome } from '../fix/print-fix.js';
import { writeChanges } from '../fix/write.js';
import { printable } from '../report/text.js';
import { interruptible } from './interrupts.js';
import { EXIT, type Invocation, projectOf, styleOf } from './invocation.js';

async function fixStates(
  invocation: Invocation<{ write?: boolean }>,
  progress: (text: string) => void,
): Promise<number> {
  const { files: plans = [], options } = invocation;
  const { findMoveFix } = await import('../fix/states/fix-moves.js');
  const { printMoveFix } = await import('../fix/states/print-moves.js');
  const fix = await interruptible(() => findMoveFix({ ...projectOf(invocation), plans, all: options.all }, progress));
  const write = options.write === true;
  if (write) writeChanges(fix.files);
  process.stdout.write(printMoveFix(fix, write, styleOf(invocation)));
  const isLeft = fix.left.hazards.length > 0 || fix.moves.some(({ proved }) => !proved);
  return isLeft || (fix.files.length > 0 && !write) ? EXIT.hazards : EXIT.ok;
}

export async function runFix(invocation: Invocation<{ write?: boolean }>): Promise<number> {
  const progress = (text: string): void => void process.stderr.write(`${printable(text)}\n`);
  if (invocation.options.all !== undefined || invocation.files?.length) return fixStates(invocation, progress);
  const finding = await interruptible(() => findFix(projectOf(invocation), progress));
  const style = styleOf(invocation);
  if (finding.kind === 'safe') {
    process.stdout.write(printNothingToFix(finding.result, style));
    return EXIT.ok;
  }
  // A rename that has no hazard changes no exit code.
  const harmless = finding.result.hazards.length === 0;
  if (finding.kind === 'advice') {
    process.stdout.write(printAdvice(finding.advice, finding.result, style));
    return harmless ? EXIT.ok : EXIT.hazards;
  }
  const { outcome } = finding;
  const write = invocation.options.write === true;
  if (write) writeChanges(outcome.draft.files);
  process.stdout.write(printOutcome(outcome, finding.mask, write, style));
  // A pipeline may take 0 for leave to run the plain engine, so steps that must come first count as work left.
  if (outcome.unfixed.length > 0 || outcome.draft.steps.length > 1) return EXIT.hazards;
  return harmless || (write && outcome.renames.attempts.length === 0) ? EXIT.ok : EXIT.hazards;
}
