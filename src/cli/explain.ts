import { existsSync, writeFileSync } from 'node:fs';
import { SafeorderError } from '../core/errors.js';
import { readLogInput } from '../engines/input.js';
import { directoryOf } from '../engines/open.js';
import { ruleFileOf } from '../fix/draft-rule.js';
import { explainLog } from '../fix/explain.js';
import { printExplanation } from '../fix/print-explanation.js';
import { catalogFor } from '../run/project.js';
import { bytesOf } from '../run/source.js';
import { EXIT, type Invocation, projectOf, styleOf } from './invocation.js';

export async function runExplain(invocation: Invocation<{ draft?: string }>): Promise<number> {
  const { file = '-', options } = invocation;
  if (invocation.file === undefined && process.stdin.isTTY) {
    throw new SafeorderError('No log was given.', 'Name its file, or pipe it in.');
  }
  if (options.draft !== undefined && existsSync(options.draft)) {
    throw new SafeorderError(`${options.draft} exists already.`, 'Give --draft the name of a new file.');
  }
  const project = projectOf(invocation);
  const name = file === '-' ? 'Standard input' : file;
  const log = readLogInput(await bytesOf(file, directoryOf(project)), name);
  const rules = (await catalogFor(project)).entries().map(({ rule }) => rule);

  const explained = explainLog(log, name, rules);
  const ruleFile = ruleFileOf(explained.explanations.flatMap(({ draft }) => draft ?? []));
  if (options.draft !== undefined && ruleFile.length > 0)
    writeFileSync(options.draft, `${ruleFile.join('\n')}\n`, { flag: 'wx' });
  process.stdout.write(printExplanation(explained, ruleFile, options.draft, styleOf(invocation)));
  return EXIT.ok;
}
