import { findFix } from '../fix/fix.js';
import { printAdvice, printNothingToFix, printOutcome } from '../fix/print-fix.js';
import { writeChanges } from '../fix/write.js';
import { printable } from '../report/text.js';
import { interruptible } from './interrupts.js';
import { EXIT, type Invocation, projectOf, styleOf } from './invocation.js';

export async function runFix(invocation: Invocation<{ write?: boolean }>): Promise<number> {
  const progress = (text: string): void => void process.stderr.write(`${printable(text)}\n`);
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
