/** What someone who types a stage's commands has to know, and no command says. */
import type { Stage } from '../core/result.js';
import { namerFor, type Report } from './report.js';

function spareAdvice({ steps, holding }: Stage, { change }: Report): string | undefined {
  const name = namerFor(change);
  const settings = [...steps, ...holding].flatMap(({ address, spare }) =>
    spare ? `${spare.attribute} = ${JSON.stringify(spare.value)} for ${name(address)}` : [],
  );
  if (settings.length === 0) return undefined;
  return `No command can set a spare value. After any commands of this stage, set ${settings.join(', ')} in the program, update with a --target for each step, and undo the edit.`;
}

export function byHandNote(report: Report, index: number): string | undefined {
  const [stage, commands] = [report.result.schedule?.stages[index], report.commands?.[index]];
  if (stage === undefined || commands === undefined) return undefined;
  // An engine that saves no plan takes spare values only from safeorder itself, so such an update has no command.
  const plans = commands.some((words) => words.includes('plan'));
  const sentences = [
    plans && index === 0 && 'Give each plan and import any variables of your own plan that are not shown here.',
    !plans && spareAdvice(stage, report),
    (stage.gates ?? stage.gatesBefore) && 'The commands leave out the gates.',
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
