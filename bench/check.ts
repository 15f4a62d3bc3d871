/** `check` of a large plan, against a bare read and parse of the same file. */
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SAFEORDER } from '../test/support/terraform-project.js';
import { inTurns, QUICK, type Run, timed } from './measure.js';
import { planOf, SHAPES } from './plans.js';
import type { Row } from './table.js';

const [LARGE, HUGE] = QUICK ? [100, 1000] : [10_000, 100_000];
const NODE = [process.execPath, '--require', join(import.meta.dirname, 'peak.cjs')];
const PARSE = 'JSON.parse(require("fs").readFileSync("plan.json", "utf8"))';
const FOUND_HAZARDS = 2;
const STATES = 100;

async function compare(shape: keyof typeof SHAPES, size: number, rounds: number) {
  const shell = { cwd: await mkdtemp(join(tmpdir(), 'bench-')), env: process.env };
  try {
    await writeFile(join(shell.cwd, 'plan.json'), planOf(SHAPES[shape](size)));
    return await inTurns(rounds, {
      baseline: () => timed([[...NODE, '-e', PARSE]], shell),
      measured: () => timed([[...NODE, SAFEORDER, 'check', 'plan.json']], shell, FOUND_HAZARDS),
    });
  } finally {
    await rm(shell.cwd, { recursive: true });
  }
}

/** The same changes as one plan, and as the plans of a hundred states in one account. */
async function compareStates(size: number) {
  const shell = { cwd: await mkdtemp(join(tmpdir(), 'bench-')), env: process.env };
  try {
    const [entries, share] = [SHAPES.mixed(size), size / STATES];
    await writeFile(join(shell.cwd, 'plan.json'), planOf(entries));
    await mkdir(join(shell.cwd, 'plans'));
    for (let state = 0; state < STATES; state++)
      await writeFile(
        join(shell.cwd, `plans/${state}.json`),
        planOf(entries.slice(state * share, (state + 1) * share)),
      );
    return await inTurns(3, {
      baseline: () => timed([[...NODE, SAFEORDER, 'check', 'plan.json']], shell, FOUND_HAZARDS),
      measured: () => timed([[...NODE, SAFEORDER, 'check', '--all', 'plans']], shell, FOUND_HAZARDS),
    });
  } finally {
    await rm(shell.cwd, { recursive: true });
  }
}

export async function* stateRows(): AsyncGenerator<Row> {
  const [each, all] = [HUGE / STATES, HUGE].map((size) => size.toLocaleString('en'));
  yield {
    what: `\`check\` of ${STATES} plans of ${each}, against one of ${all}`,
    ...(await compareStates(HUGE)),
    target: 2,
  };
}

const peakOf = ({ stderr }: Run) => ({ value: Number(/^peak: (\d+) KiB$/m.exec(stderr)?.[1]) / 1024 });

export async function* checkRows(): AsyncGenerator<Row> {
  const [large, huge] = [LARGE, HUGE].map((size) => size.toLocaleString('en'));
  for (const shape of ['mixed', 'one scope'] as const) {
    const ofLarge = await compare(shape, LARGE, 7);
    yield { what: `\`check\` of ${large}, ${shape}, against a parse`, ...ofLarge, target: 3.5 };
    const ofHuge = await compare(shape, HUGE, 1);
    yield {
      what: `\`check\` of ${huge}, ${shape}, against ${large}`,
      ...ofHuge,
      baseline: ofLarge.measured,
      target: 12,
    };
    const [measured, baseline] = [ofHuge.measured, ofHuge.baseline].map(peakOf);
    yield { what: `Its memory, against a parse's`, measured, baseline, unit: 'MiB', target: 3 };
  }
  for (const shape of ['swaps', 'shift'] as const) {
    yield { what: `\`check\` of ${large}, ${shape}, against a parse`, ...(await compare(shape, LARGE, 5)), target: 6 };
  }
}
