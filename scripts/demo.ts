/** One change, applied twice from the same start: by the plain engine, which loses a file, and by safeorder. */
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import colors from 'picocolors';
import { ENGINES, engineEnv } from '../test/support/engine-env.js';
import { createProject, example } from '../test/support/terraform-project.js';

const FILE = 'settings.conf';

const engine = ENGINES.find((name) => name === (process.argv[2] ?? 'tofu'));
if (!engine) {
  console.error(`No such engine: ${process.argv[2]}. Use ${ENGINES.join(' or ')}.`);
  process.exit(1);
}
const { before, after } = example('lost-file');
const project = await createProject(engine, await engineEnv(engine, ['local']));

const say = (text: string) => console.log(`\n${colors.bold(text)}`);
const prompt = (...words: string[]) => console.log(`\n${colors.cyan(`$ ${words.join(' ')}`)}`);

async function start() {
  await rm(join(project.folder, 'terraform.tfstate'), { force: true });
  await project.write(before);
  await project.must('apply', '-auto-approve');
  await project.write(after);
}

/** Shows only the lines that say what the engine did. */
async function plain(...args: string[]) {
  prompt(project.engine, ...args);
  const output = await project.must(...args, '-no-color');
  console.log(output.match(/^(Plan:|.* complete after|Apply complete|No changes).*/gm)?.join('\n'));
  return output;
}

async function safeorder(expectedExitCode: number, ...args: string[]) {
  prompt('safeorder', ...args);
  const { exitCode } = await project.safeorder(args, { stdout: 'inherit', stderr: 'inherit' });
  if (exitCode !== expectedExitCode) throw new Error(`safeorder exited with ${exitCode}, not ${expectedExitCode}.`);
}

function showFile() {
  prompt('cat', FILE);
  const exists = existsSync(join(project.folder, FILE));
  console.log(exists ? project.files()[FILE]?.trimEnd() : colors.red(`cat: ${FILE}: No such file or directory`));
  return exists;
}

try {
  await project.write(before);
  await project.must('init');
  await start();
  say('examples/terraform/lost-file manages one file, with create_before_destroy. The change gives it new content.');
  showFile();

  say(`1. Plain ${engine}`);
  await plain('apply', '-auto-approve');
  if (showFile()) throw new Error('The plain engine was expected to lose the file.');
  say('The run was green, and the file is gone: the old copy had the same path, and was deleted last.');

  await start();
  say('2. safeorder, from the same start');
  await safeorder(2, 'check');
  await safeorder(0, 'apply', '-auto-approve');
  if (!showFile()) throw new Error('The file is gone.');
  if (!(await plain('plan')).includes('No changes.')) throw new Error('The plan is not empty.');
  say('The file has its new content, the program was not edited, and the plan is empty.');
} finally {
  await project.remove();
}
