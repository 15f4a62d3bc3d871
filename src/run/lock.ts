/** Keeps two runs on this machine off one state. Between machines, each stage's check of the state's serial does that. */
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SafeorderError } from '../core/errors.js';
import { Interrupted, supervised } from '../engines/process.js';
import { isRunning } from '../engines/scratch.js';

const PREFIX = `lock-${encodeURIComponent(hostname())}-`;
let claims = 0;

/** With its start time where the system tells it, so that a reused process id is not taken for the old process. */
function identityOf(pid: number): string | undefined {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? undefined : `${pid}:${fields[18]}`;
  } catch {
    return isRunning(pid) ? `${pid}:` : undefined;
  }
}

const isAlive = (identity: string | undefined): boolean =>
  identity !== undefined && identity !== '' && identityOf(Number.parseInt(identity)) === identity;

/** A claim's first line is its run, and the others are the engine processes that the run has started. */
function otherClaims(
  folder: string,
  own?: string,
): { file: string; run: string | undefined; engine: string | undefined }[] {
  return readdirSync(folder).flatMap((name) => {
    const file = join(folder, name);
    try {
      const lines = name.startsWith(PREFIX) && file !== own ? readFileSync(file, 'utf8').trim().split('\n') : undefined;
      return lines === undefined ? [] : [{ file, run: lines[0], engine: lines.slice(1).findLast(isAlive) }];
    } catch {
      return [];
    }
  });
}

export interface LockOptions {
  readonly onWait?: (text: string) => void;
  readonly signal?: AbortSignal | undefined;
}

/** A run that only hands its plan to the engine needs no folder of its own, so one that cannot be written stops nothing yet. */
function claim(folder: string): string | undefined {
  const own = join(folder, `${PREFIX}${process.pid}-${++claims}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(own, `${identityOf(process.pid)}\n`, { mode: 0o600 });
    return own;
  } catch {
    return undefined;
  }
}

/**
 * Each run writes a claim of its own and then looks for others, so of two that start together at least one gives way.
 * `work` is told whether a killed run came before it, whose engine may have written the state meanwhile.
 */
export async function withLock<T>(
  folder: string,
  { onWait, signal }: LockOptions,
  work: (waited: boolean) => Promise<T>,
): Promise<T> {
  const own = claim(folder);
  if (own === undefined) return work(false);
  try {
    const others = otherClaims(folder, own);
    for (const { file, run, engine } of others) {
      if (isAlive(run)) {
        throw new SafeorderError(
          `Another safeorder run (process ${run?.split(':')[0]}) is working on this state.`,
          'Wait for it to finish.',
        );
      }
      if (isAlive(engine))
        onWait?.(`Waiting for the engine of a killed run (process ${engine?.split(':')[0]}) to finish its stage.`);
      while (isAlive(engine)) {
        if (signal?.aborted) throw new Interrupted();
        await sleep(100);
      }
      rmSync(file, { force: true });
    }
    return await supervised({ onSpawn: (pid) => appendFileSync(own, `${identityOf(pid) ?? ''}\n`) }, () =>
      work(others.length > 0),
    );
  } finally {
    rmSync(own, { force: true });
    try {
      rmdirSync(folder);
    } catch {
      // It still holds a journal, or another run's claim.
    }
  }
}
