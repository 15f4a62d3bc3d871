/** `npm run trials`. docs/testing.md says what a trial is. */
import { Command, InvalidArgumentError } from 'commander';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drawAwsTrial, drawTrial } from './draw.js';
import { trialOf } from './generated/recipe.js';
import { VERDICTS } from './judge.js';
import { moduleTrials } from './modules/trials.js';
import { type Report, trialRunner } from './run-trial.js';
import { save } from './save.js';
import type { Trial } from './trial.js';

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const options = new Command('npm run trials --')
  .option('--seed <seed>', 'chooses the trials', '1')
  .option('--count <number>', 'how many to run', whole, 40)
  .option('--from <number>', 'the number of the first', whole, 1)
  .option('--only <text>', 'run only those whose title has this text')
  .option('--recipe <files...>', 'run these saved trials instead')
  .option('--moto', 'draw AWS programs, and run them on moto')
  .option('--modules <folder>', 'run the changes of the terraform-aws-modules in this folder instead')
  .option('--jobs <number>', 'how many run at once', whole, 3)
  .option('--no-shrink', 'leave a trial that is worse as it was drawn')
  .option('--out <folder>', 'for the trials that are refused, missed or worse', join(tmpdir(), 'safeorder-trials'))
  .parse()
  .opts();

async function chosenTrials(): Promise<Trial[]> {
  if (options.modules) return moduleTrials(options.modules);
  if (options.recipe) return options.recipe.map((file: string) => trialOf(JSON.parse(readFileSync(file, 'utf8'))));
  const draw = options.moto ? drawAwsTrial : drawTrial;
  return Array.from({ length: options.count }, (_, index) => draw(options.seed, options.from + index));
}

const runner = trialRunner();

async function shrunk(report: Report): Promise<Report> {
  for (const trial of report.trial.smaller?.() ?? []) {
    // A smaller program need not be a valid one.
    const again = await runner.run(trial).catch(() => undefined);
    if (again?.verdict === 'worse') return shrunk(again);
  }
  return report;
}

const reports: Report[] = [];
let broken = 0;

async function take([index, trial]: [number, Trial]): Promise<void> {
  const number = options.from + index;
  try {
    const report = await runner.run(trial);
    reports.push(report);
    const { verdict, reason, killed } = report;
    console.log(`${verdict.padEnd(7)} ${number} ${trial.title} on ${trial.engine}${killed ? ', killed once' : ''}`);
    if (verdict === 'agreed' || verdict === 'rescued') return;
    const folder = join(options.out, `${options.seed}-${number}`);
    await save(verdict === 'worse' && options.shrink ? await shrunk(report) : report, folder);
    if (reason !== undefined) console.log(`        ${reason}\n        See ${folder}`);
  } catch (error) {
    broken++;
    console.log(`not run ${number} ${trial.title} on ${trial.engine}\n${(error as Error).stack}`);
  }
}

const waiting = [...(await chosenTrials()).entries()].filter(([, { title }]) => title.includes(options.only ?? ''));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (waiting.length = 0));
await Promise.all(
  Array.from({ length: options.jobs }, async () => {
    for (let next; (next = waiting.shift());) await take(next);
  }),
);
await runner.stop();

const count = (verdict: string) => reports.filter((report) => report.verdict === verdict).length;
const helped = count('rescued') + count('refused');
console.log(`\nsafeorder was killed in ${reports.filter(({ killed }) => killed).length} trials.`);
console.log(
  `The plain engine went wrong in ${helped + count('missed')}, and ${helped} of those were rescued or refused.`,
);
console.log(
  `${reports.length} trials: ${VERDICTS.map((verdict) => `${count(verdict)} ${verdict}`).join(', ')}${broken > 0 ? `; ${broken} more could not be run` : ''}`,
);
process.exitCode = count('worse') + broken === 0 ? 0 : 1;
