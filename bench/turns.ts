/** Times safeorder and the plain engine in turns, each from the same start. */
import { median } from './table.js';

interface Side {
  prepare(): Promise<unknown>;
  run(): Promise<unknown>;
}

export const isWanted = (row: string) => new RegExp(process.env.SAFEORDER_BENCH_ROWS ?? '').test(row);

/** After stages, safeorder exits with 0 only if its closing plan is empty. */
export async function succeeding(run: Promise<{ exitCode?: number; all?: unknown }>): Promise<void> {
  const { exitCode, all } = await run;
  if (exitCode !== 0) throw new Error(String(all));
}

export async function inTurns(rounds: number, rewind: () => Promise<void>, sides: { baseline: Side; measured: Side }) {
  const times = { baseline: [] as number[], measured: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    for (const name of ['baseline', 'measured'] as const) {
      await sides[name].prepare();
      const started = performance.now();
      await sides[name].run();
      times[name].push((performance.now() - started) / 1000);
      await rewind();
    }
  }
  return { baseline: median(times.baseline), measured: median(times.measured), unit: 's' } as const;
}
