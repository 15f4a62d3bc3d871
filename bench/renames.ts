/** Many renamed blocks, each for one local file, against a `moved` block for each. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { commandsOfApply, deploy, type Engine, safeorder, TITLES } from './engines.js';
import { type Command, inTurns, QUICK, timed } from './measure.js';
import type { Row } from './table.js';

const COUNT = QUICK ? 5 : 500;
const MOST_COMMANDS = 16;

const each = (write: (n: number) => string) => Array.from({ length: COUNT }, (_, n) => write(n)).join('\n');
const files = (stem: string) =>
  each((n) => `resource "local_file" "${stem}${n}" {\n  filename = "files/${n}"\n  content = "${n}"\n}`);
const MOVES = each((n) => `moved {\n  from = local_file.old${n}\n  to = local_file.new${n}\n}`);

export async function* renameRows(engines: readonly Engine[]): AsyncGenerator<Row> {
  for (const engine of engines.filter((name) => name !== 'pulumi')) {
    const deployment = await deploy(engine, files('old'));
    const folder = join(deployment.cwd, 'files');
    const written = () => String(readdirSync(folder).map((name) => statSync(join(folder, name)).mtimeMs));
    const atStart = written();
    const fromStart = (source: string, commands: Command[]) => async () => {
      await deployment.restart(source);
      const run = await timed(commands, deployment);
      if (written() !== atStart) throw new Error('A file was not kept.');
      return run;
    };
    try {
      const times = await inTurns(1, {
        baseline: fromStart(`${files('new')}\n${MOVES}`, deployment.byHand()),
        measured: fromStart(files('new'), [safeorder(deployment.program, 'apply', '-auto-approve')]),
      });
      yield { what: `${COUNT} renames, against \`moved\` blocks, ${TITLES[engine]}`, ...times, target: 3 };
      await deployment.restart(files('new'));
      const measured = { value: (await commandsOfApply(deployment, engine)).length };
      yield { what: 'Their commands', measured, baseline: { value: MOST_COMMANDS }, unit: 'commands', target: 1 };
    } finally {
      await deployment.remove();
    }
  }
}
