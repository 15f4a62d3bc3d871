import { createInterface } from 'node:readline';
import { SafeorderError } from '../core/errors.js';
import type { Result } from '../core/result.js';
import { isOn, lastOf } from '../engines/flags.js';
import { directoryOf, impliedFlags, programOf } from '../engines/open.js';
import { Interrupted } from '../engines/process.js';
import { renderVanished } from '../fix/print-vanished.js';
import { renderEvent, renderOutcome } from '../report/progress.js';
import { render } from '../report/render.js';
import { printable } from '../report/text.js';
import { applyChange, runsAsItIs } from '../run/apply.js';
import { catalogFor, withEngine } from '../run/project.js';
import { gatesIn } from '../run/rollout.js';
import { isSavedSchedule, readSavedSchedule } from '../run/saved-schedule.js';
import { savedPlanOf, sourceOf } from '../run/source.js';
import { VERSION } from '../version.js';
import { interruptible } from './interrupts.js';
import { consentsOf, EXIT, type Invocation, projectOf, styleOf } from './invocation.js';
import { type RolloutFlags, rolloutOf } from './rollout.js';

interface ApplyFlags extends RolloutFlags {
  schedule?: string;
  verify?: boolean;
  preflight?: boolean;
  import?: string[];
  allowGate?: string[];
}

const cannotAsk = (): SafeorderError =>
  new SafeorderError(
    'There is nobody to ask for approval, so nothing was changed.',
    'Run it in a terminal, or pass -auto-approve (--yes).',
  );

/** The gates are code, so the question names them once more. */
async function ask({ schedule }: Result, signal: AbortSignal): Promise<boolean> {
  const checks = new Set(gatesIn(schedule).map(({ check }) => `  ${printable(check)}\n`));
  if (checks.size > 0) process.stdout.write(`\nThese gates will run on this machine:\n${[...checks].join('')}`);
  process.stdout.write("\nApply this? Only 'yes' is accepted: ");
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  try {
    for await (const line of lines) return line.trim() === 'yes';
    throw signal.aborted ? new Interrupted() : cannotAsk();
  } finally {
    lines.close();
    process.stdout.write('\n');
  }
}

export async function runApply(given: Invocation<ApplyFlags>): Promise<number> {
  const rollout = rolloutOf(given.options);
  const implied = await impliedFlags(programOf(projectOf(given)).family, 'apply');
  const flags = [...implied, ...given.flags];
  const style = styleOf({ ...given, flags });
  const project = { ...projectOf(given), color: style.color, interactive: process.stdin.isTTY === true };
  const { schedule, keepRenamed, verify, preflight, allowGate: allowedGates } = given.options;
  const consents = consentsOf(given);
  // `plan -out=FILE`, then `apply FILE`, is the habit that people bring from the engine.
  const scheduleFirst = schedule === undefined && given.file !== undefined && isSavedSchedule(given.file);
  const [planFile, scheduleFile] = scheduleFirst ? [undefined, given.file] : [given.file, schedule];
  const saved = savedPlanOf(await sourceOf(planFile, directoryOf(project)));
  const reviewed = scheduleFile === undefined ? undefined : await readSavedSchedule(scheduleFile);
  const unattended = reviewed !== undefined || isOn(flags, 'auto-approve', 'yes');
  const catalog = await catalogFor(project);
  const print = (text: string): void => void process.stdout.write(text);

  const outcome = await interruptible((signal) =>
    withEngine({ ...project, saved, command: 'apply' }, (engine) =>
      applyChange({
        ...{ engine, catalog, saved, reviewed, unattended, consents, keepRenamed, signal },
        ...{ rollout, allowedGates, verify, preflight, import: given.options.import },
        listener: (event) => print(renderEvent(event, style)),
        async present({ result, change, commands }) {
          const report = { result, change, catalog, consents, toolVersion: VERSION, ...(commands && { commands }) };
          print(`\n${await render('text', report, { style, schedule: true, applying: true })}`);
        },
        approve(result) {
          // As with the engine, a saved plan needs no approval; but nobody has yet seen a schedule for it.
          if (unattended || (saved !== undefined && runsAsItIs(result))) return true;
          if (lastOf(flags, 'input') === 'false' || isOn(flags, 'non-interactive')) throw cannotAsk();
          return ask(result, signal);
        },
      }),
    ),
  );
  print(renderOutcome(outcome, style));
  print(renderVanished(outcome.vanished ?? [], outcome.result, style));
  return { applied: EXIT.ok, declined: EXIT.error, unsettled: EXIT.hazards }[outcome.status];
}
