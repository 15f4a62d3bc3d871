/** Leaves a trial that went wrong in a folder, for a person to read. */
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Ending, faultsOf } from './judge.js';
import type { Report } from './run-trial.js';

const logOf = (ending: Ending) => `${ending.all}\n\n${faultsOf(ending).join('\n')}\n`;

export async function save({ trial, attempt, plain }: Report, folder: string): Promise<void> {
  const { followed } = attempt.refusal ?? {};
  const files = [
    ...Object.entries(trial.before).map(([path, text]) => [join('before', path), text]),
    ...Object.entries(trial.after).map(([path, text]) => [join('after', path), text]),
    ['plain.log', logOf(plain)],
    ['safeorder.log', logOf(attempt.ending)],
    ...(followed ? [['safeorder-with-flags.log', logOf(followed)]] : []),
    ...(trial.recipe ? [['recipe.json', `${JSON.stringify(trial.recipe)}\n`]] : []),
  ];
  await rm(folder, { recursive: true, force: true });
  for (const [path, text] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}
