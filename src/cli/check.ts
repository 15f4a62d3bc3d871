/** `check` and `plan`: one analysis, written out in each format that was asked for. */
import { fstatSync, rmSync, writeFileSync } from 'node:fs';
import { type Consents, missingConsents } from '../core/consent.js';
import { SafeorderError } from '../core/errors.js';
import type { Hazard, Result } from '../core/result.js';
import { directoryOf, isProject } from '../engines/open.js';
import { type Format, FORMATS, render } from '../report/render.js';
import type { Report } from '../report/report.js';
import { PLAIN } from '../report/style.js';
import { inspect } from '../run/project.js';
import { VERSION } from '../version.js';
import { applyingTheSame } from './apply-arguments.js';
import type { Needs } from './check-states.js';
import { consentsOf, EXIT, type Invocation, namesSeveralStates, projectOf, styleOf } from './invocation.js';
import { type RolloutFlags, rolloutOf } from './rollout.js';

type Test = (result: Result, consents: Consents) => boolean;

const hasHazard =
  (test: (hazard: Hazard) => boolean): Test =>
  (result, consents) =>
    result.hazards.some(test) || missingConsents(result, consents).dataLoss.some((each) => each.protected);

/** The loss of a protected object fails under every choice but `never`. */
const FAILS: Readonly<Record<string, Test>> = {
  possible: hasHazard(() => true),
  race: hasHazard(({ certainty }) => certainty !== 'possible'),
  certain: hasHazard(({ certainty }) => certainty === 'certain'),
  silent: hasHazard(({ silent }) => silent),
  'data-loss': (result, consents) => missingConsents(result, consents).dataLoss.length > 0,
  never: () => false,
};

interface CheckFlags extends RolloutFlags {
  format: Format;
  report?: string[];
  failOn: string;
  out?: string;
}

function extraReport(text: string): { format: Format; file: string } {
  const [, name, file] = /^(\w+)=(.+)$/s.exec(text) ?? [];
  const format = FORMATS.find((each) => each === name);
  if (format !== undefined && file !== undefined) return { format, file };
  throw new SafeorderError(
    `--report ${text} is not FORMAT=FILE.`,
    `Use one of ${FORMATS.join(', ')}, as in --report sarif=safeorder.sarif.`,
  );
}

function failingTests(text: string): Test[] {
  return text.split(',').map((name) => {
    const test = Object.hasOwn(FAILS, name) ? FAILS[name] : undefined;
    if (test !== undefined) return test;
    throw new SafeorderError(
      `--fail-on does not know "${name}".`,
      `Use ${Object.keys(FAILS).join(', ')}, or several with commas.`,
    );
  });
}

function save(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw new SafeorderError(
      `Cannot write ${file} (${(error as NodeJS.ErrnoException).code}).`,
      'Check that its folder exists and can be written to.',
    );
  }
}

/**
 * A plan that is piped or redirected in needs no "-". CI runners often leave an idle pipe on standard input, though,
 * so a pipe counts only outside a project, where there would be nothing else to check.
 */
function hasPlanOnInput(directory: string): boolean {
  const input = fstatSync(0);
  if (input.isFile()) return input.size > 0;
  return (input.isFIFO() || input.isSocket()) && !isProject(directory);
}

async function reportOfOne(invocation: Invocation<CheckFlags>, needs: Needs): Promise<Report> {
  const { out } = invocation.options;
  const project = { ...projectOf(invocation), rollout: rolloutOf(invocation.options), mustPark: out !== undefined };
  const directory = directoryOf(project);
  const inspection = await inspect({ ...project, plan: project.plan ?? (hasPlanOnInput(directory) ? '-' : undefined) });
  const { result, change, catalog } = inspection;
  const commands = needs.commands ? inspection.commands : undefined;
  const locate = needs.locations ? await (await import('../engines/locate.js')).openLocator(directory) : undefined;
  if (out !== undefined) {
    const { isSavedSchedule, savedScheduleOf } = await import('../run/saved-schedule.js');
    // An earlier schedule must not pass for this plan's.
    if (result.impasse !== null && isSavedSchedule(out)) rmSync(out);
    if (result.impasse === null)
      save(out, `${JSON.stringify(savedScheduleOf(inspection, project.rollout), null, 2)}\n`);
  }
  return {
    result,
    change,
    catalog,
    consents: consentsOf(invocation),
    invocation: applyingTheSame(invocation, inspection.isSavedPlan),
    toolVersion: VERSION,
    ...(commands && { commands }),
    ...(locate && { locate }),
  };
}

export async function runCheck(invocation: Invocation<CheckFlags>, schedule: boolean): Promise<number> {
  const { format, report: extras = [], failOn } = invocation.options;
  const [outputs, fails] = [extras.map(extraReport), failingTests(failOn)];
  const style = styleOf(invocation);
  const formats = [format, ...outputs.map((output) => output.format)];
  const needs = {
    // Text shows commands only on request, and they take a while to spell out for a large plan.
    commands: style.verbose === true || format !== 'text' || outputs.length > 0,
    locations: formats.some((each) => each !== 'text' && each !== 'json'),
  };
  const report = namesSeveralStates(invocation)
    ? await (await import('./check-states.js')).reportOfStates(invocation, needs)
    : await reportOfOne(invocation, needs);
  const inFile = { style: { ...style, ...PLAIN }, schedule };
  for (const output of outputs) save(output.file, await render(output.format, report, inFile));
  process.stdout.write(await render(format, report, { style, schedule }));
  return fails.some((test) => test(report.result, report.consents ?? {})) ? EXIT.hazards : EXIT.ok;
}
