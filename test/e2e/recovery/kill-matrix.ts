/** Kills a run at each point in turn, and has the same command finish it. `npm run test:kill` takes every case and point. */
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { LocalAws } from '../../support/aws/server.js';
import { KILL, tripwire } from './tripwire.js';

export const EVERY_POINT = process.env.SAFEORDER_TEST_KILL === 'all';

interface Running extends Promise<{ exitCode?: number; signal?: string; all?: unknown }> {
  kill(signal: 'SIGKILL'): unknown;
}

export interface Subject {
  readonly name: string;
  /** A folder for the test's own files. */
  readonly root: string;
  readonly engine: string;
  readonly aws: LocalAws | undefined;
  run(engine: string, env: Record<string, string>): Running;
  rewind(): Promise<void>;
  expectDone(): Promise<void>;
  /** The calls at which the engine is killed too. At others it would lose a new object, with or without safeorder. */
  readonly survivesItsOwnKill?: RegExp;
}

type Point =
  | { readonly write: number; readonly when: 'before' | 'after' }
  | { readonly call: number; readonly engineToo: boolean };

export async function killEverywhere(subject: Subject): Promise<void> {
  const { aws } = subject;
  const wire = await tripwire(subject.root, subject.engine);
  const machine = () => ({ SAFEORDER_HOME: mkdtempSync(join(subject.root, 'machine-')) });
  const changes = () => aws?.calls().filter((call) => call.after) ?? [];

  const whole = await subject.run(wire.program, machine());
  expect(whole.exitCode, String(whole.all)).toBe(0);
  const all: Point[] = [
    ...Array.from({ length: wire.writes() }, (_, index) =>
      (['before', 'after'] as const).map((when) => ({ write: index + 1, when })),
    ).flat(),
    ...changes().flatMap(({ action }, index) => [
      { call: index + 1, engineToo: false },
      ...(subject.survivesItsOwnKill?.test(action) ? [{ call: index + 1, engineToo: true }] : []),
    ]),
  ];
  expect(all.length).toBeGreaterThan(1);

  const middle = Math.floor(wire.writes() / 2) * 2 + 1;
  for (const [index, point] of all.entries()) {
    if (!EVERY_POINT && index !== Math.min(middle, all.length - 1)) continue;
    await subject.rewind();
    wire.arm('write' in point ? { ...point, run: KILL } : undefined);
    const home = machine();
    const first = subject.run(wire.program, home);
    const unwatch = aws?.watch((call) => {
      if (!('call' in point) || !call.after || changes().length !== point.call) return;
      first.kill('SIGKILL');
      if (point.engineToo) wire.killEngine();
    });
    const killed = await first;
    unwatch?.();
    const where = `${subject.name}, killed at ${JSON.stringify(point)}`;
    expect(killed.signal, `${where}\n${killed.all}`).toBe('SIGKILL');

    // Before a write the state is as it was after the last one, so each state is met from both kinds of machine.
    const elsewhere = 'write' in point ? point.when === 'after' : point.engineToo;
    if (elsewhere) await wire.engineGone();
    wire.arm();
    const second = await subject.run(wire.program, elsewhere ? machine() : home);
    expect(second.exitCode, `${where}\n${second.all}`).toBe(0);
    await subject.expectDone().catch((error) => Promise.reject(new Error(`${where}\n${second.all}`, { cause: error })));
  }
  if (EVERY_POINT) console.log(`${subject.name}: finished after each of ${all.length} kills`);
}
