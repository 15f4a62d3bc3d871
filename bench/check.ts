/** `check` against a bare start of Node and a bare parse, in turns, and the number of stages. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SAFEORDER } from '../test/support/terraform-project.js';
import { planOf, SHAPES } from './plans.js';
import { median, type Row } from './table.js';

const PARSE = ['-e', 'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"))'];

function run(args: readonly string[], expectedStatus: number) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--require', join(import.meta.dirname, 'peak.cjs'), ...args],
    {
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
      maxBuffer: 2 ** 30,
      // Reading a bundle of certificates at start-up would pad both sides alike, and flatter the ratio.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    },
  );
  if (status !== expectedStatus) throw new Error(`node ${args.join(' ')} exited with ${status}.`);
  return { seconds: (performance.now() - started) / 1000, mebibytes: Number(output[3]) / 1024, stdout: output[1] };
}

function withPlan<T>(shape: keyof typeof SHAPES, size: number, use: (file: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  try {
    writeFileSync(join(folder, 'plan.json'), planOf(SHAPES[shape](size)));
    return use(join(folder, 'plan.json'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compare(shape: keyof typeof SHAPES, size: number, rounds: number, bare = PARSE) {
  const pairs = withPlan(shape, size, (file) =>
    Array.from({ length: rounds }, () => [run([SAFEORDER, 'check', file], 2), run([...bare, file], 0)] as const),
  );
  const side = (index: 0 | 1, what: 'seconds' | 'mebibytes') => median(pairs.map((pair) => pair[index][what]));
  return {
    time: { measured: side(0, 'seconds'), baseline: side(1, 'seconds'), unit: 's' },
    memory: { measured: side(0, 'mebibytes'), baseline: side(1, 'mebibytes'), unit: 'MiB' },
  } as const;
}

export function* checkRows(): Generator<Row> {
  yield { what: '10 changes, against a bare `node`', ...compare('mixed', 10, 21, ['-e', '0']).time, target: 3 };
  for (const shape of ['mixed', 'one scope'] as const) {
    const [large, huge] = [compare(shape, 10_000, 15), compare(shape, 100_000, 3)];
    yield { what: `10,000, ${shape}, against a parse`, ...large.time, target: 3 };
    yield { what: `100,000, ${shape}, against 10,000`, ...huge.time, baseline: large.time.measured, target: 12 };
    yield { what: `100,000, ${shape}, memory against a parse`, ...huge.memory, target: 3 };
  }
  for (const shape of ['swaps', 'shift'] as const)
    yield { what: `10,000, ${shape}, against a parse`, ...compare(shape, 10_000, 7).time, target: 3 };
}

export function* stageRows(): Generator<Row> {
  const stages = (shape: keyof typeof SHAPES, size: number): number =>
    withPlan(
      shape,
      size,
      (file) => JSON.parse(String(run([SAFEORDER, 'plan', file, '--format', 'json'], 2).stdout)).schedule.stages.length,
    );
  yield {
    what: '100 swaps, against one',
    measured: stages('swaps', 200),
    baseline: stages('swaps', 2),
    unit: 'stages',
    target: 1,
  };
  yield {
    what: 'A shift of 100 by one, against one swap',
    measured: stages('shift', 100),
    baseline: stages('swaps', 2),
    unit: 'stages',
    target: 2,
  };
}
