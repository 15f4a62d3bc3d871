/** What someone who types a stage's commands has to know, and no command says. */
import { namerFor, type Report } from './report.js';

export function byHandNote({ result, change, commands }: Report, index: number): string | undefined {
  const stage = result.schedule?.stages[index];
  if (stage === undefined || commands === undefined) return undefined;
  if (commands[index]?.some((words) => words.includes('plan')))
    return index === 0 ? 'Give each plan and import any variables of your own plan that are not shown here.' : undefined;
  // This engine takes spare values only from safeorder itself, so the update of such a stage is not among the commands.
  const name = namerFor(change);
  const settings = [...stage.steps, ...stage.holding].flatMap(({ address, spare }) =>
    spare ? `${spare.attribute} = ${JSON.stringify(spare.value)} for ${name(address)}` : [],
  );
  if (settings.length === 0) return undefined;
  return `No command can set a spare value. After any commands of this stage, set ${settings.join(', ')} in the program, update with a --target for each step, and undo the edit.`;
}
