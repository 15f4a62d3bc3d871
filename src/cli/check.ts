/** `check` and `plan`: one analysis, written out in each format that was asked for. */
import { fstatSync, rmSync, writeFileSync } from 'node:fs';
import { type Consents, missingConsents } from '../core/consent.js';
import { SafeorderError } from '../core/errors.js';
import type { Hazard, Result } from '../core/result.js';
import { type Flag, spell } from '../engines/flags.js';
import { directoryOf, isProject } from '../engines/open.js';
import { type Format, FORMATS, render } from '../report/render.js';
import type { Report } from '../report/report.js';
import { PLAIN } from '../report/style.js';
import { inspect } from '../run/project.js';
import { VERSION } from '../version.js';
import { consentsOf, EXIT, type Invocation, projectOf, styleOf } from './invocation.js';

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

interface CheckFlags {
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

/** Flags whose values may be secrets. A report goes into logs and pull requests, so it gives only their names. */
const SECRET_FLAGS = ['var', 'config'];

/** The arguments with which `apply` makes and judges the same plan. */
function applyingTheSame(
  { file, options, flags }: Invocation<CheckFlags>,
  isSavedPlan: boolean,
): NonNullable<Report['invocation']> {
  const own = {
    engine: options.engine,
    'config-file': options.configFile,
    rules: options.rules,
    waive: options.waive,
    import: options.import,
    schedule: options.out,
  };
  const isShown = ({ name }: Flag): boolean => !SECRET_FLAGS.includes(name);
  return {
    applyArguments: [
      ...spell(flags.filter(isShown)),
      ...Object.entries(own).flatMap(([name, values = []]) => [values].flat().map((value) => `--${name}=${value}`)),
      ...(options.preflight ? ['--preflight'] : []),
      ...(options.keepRenamed ? ['--keep-renamed'] : []),
      ...(isSavedPlan && file !== undefined ? [file] : []),
    ],
    withheld: [...new Set(flags.filter((flag) => !isShown(flag)).map(({ name }) => `-${name}`))],
  };
}

export async function runCheck(invocation: Invocation<CheckFlags>, schedule: boolean): Promise<number> {
  const { format, report: extras = [], failOn, out } = invocation.options;
  const [outputs, fails] = [extras.map(extraReport), failingTests(failOn)];
  const project = projectOf(invocation);
  const directory = directoryOf(project);
  const inspection = await inspect({ ...project, plan: project.plan ?? (hasPlanOnInput(directory) ? '-' : undefined) });
  const { result, change, catalog } = inspection;
  const [style, consents] = [styleOf(invocation), consentsOf(invocation)];
  // Text shows commands only on request, and they take a while to spell out for a large plan.
  const commands = style.verbose || format !== 'text' || outputs.length > 0 ? inspection.commands : undefined;

  const located = [format, ...outputs.map((output) => output.format)].some(
    (each) => each !== 'text' && each !== 'json',
  );
  const locate = located ? await (await import('../engines/locate.js')).openLocator(directory) : undefined;
  const report: Report = {
    result,
    change,
    catalog,
    consents,
    invocation: applyingTheSame(invocation, inspection.isSavedPlan),
    toolVersion: VERSION,
    ...(commands && { commands }),
    ...(locate && { locate }),
  };
  const inFile = { style: { ...style, ...PLAIN }, schedule };
  for (const output of outputs) save(output.file, await render(output.format, report, inFile));
  if (out !== undefined) {
    const { isSavedSchedule, savedScheduleOf } = await import('../run/saved-schedule.js');
    // An earlier schedule must not pass for this plan's.
    if (result.impasse !== null && isSavedSchedule(out)) rmSync(out);
    if (result.impasse === null) save(out, `${JSON.stringify(savedScheduleOf(inspection), null, 2)}\n`);
  }
  process.stdout.write(await render(format, report, { style, schedule }));
  return fails.some((test) => test(result, consents)) ? EXIT.hazards : EXIT.ok;
}
