/** Times commands as a shell does, and compares two sides in turns. */
import { execa } from 'execa';
import { quote } from 'shell-quote';
import type { Amount } from './table.js';

/** Tiny sizes and one round, to try the benchmark itself. */
export const QUICK = process.argv.includes('--quick');

export type Command = readonly string[];

export interface Shell {
  readonly cwd: string;
  /** The whole environment. */
  readonly env: Readonly<Record<string, string | undefined>>;
}

export interface Run extends Required<Amount> {
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the commands one after the other, until one fails. */
export async function timed(commands: readonly Command[], { cwd, env }: Shell, expectedStatus = 0): Promise<Run> {
  const script = `TIMEFORMAT='\n%R %U %S'; time { ${commands.map((words) => quote(words)).join(' && ')}; }`;
  const { exitCode, stdout, stderr } = await execa('bash', ['-c', script], {
    cwd,
    // Reading a bundle of certificates at start-up is no work of either side.
    env: { ...env, NODE_EXTRA_CA_CERTS: undefined, LC_NUMERIC: 'C' },
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
  });
  if (exitCode !== expectedStatus) throw new Error(`${script}\nexited with ${exitCode}:\n${stdout}\n${stderr}`);
  const [wall, user, system] = stderr.split('\n').at(-1).split(' ').map(Number);
  return { value: wall, cpu: user + system, stdout, stderr };
}

const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median times of each side, and its last run's output. */
export async function inTurns(rounds: number, sides: Record<'measured' | 'baseline', () => Promise<Run>>) {
  const runs = { measured: [] as Run[], baseline: [] as Run[] };
  for (let round = 0; round < (QUICK ? 1 : rounds); round++) {
    for (const side of ['baseline', 'measured'] as const) runs[side].push(await sides[side]());
  }
  const typical = (all: Run[]): Run => ({
    ...all.at(-1),
    value: median(all.map(({ value }) => value)),
    cpu: median(all.map(({ cpu }) => cpu)),
  });
  return { measured: typical(runs.measured), baseline: typical(runs.baseline), unit: 's' } as const;
}
