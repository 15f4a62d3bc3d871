/** Tries a gate until it passes or its time is over, and waits out a pause. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Gate } from '../core/result.js';
import { describeSeconds } from '../core/rollout/settings.js';
import { Interrupted } from '../engines/process.js';
import { Scratch } from '../engines/scratch.js';
import type { Listener } from './events.js';

const RETRY_MS = 1000;
const PROGRESS_MS = 10_000;
/** One request that is never answered must not use up the gate's whole time. */
const REQUEST_MS = 30_000;
const LINES_SHOWN = 20;

/** What a command finds in the file that SAFEORDER_GATE_FILE names. */
export interface GateInput {
  readonly version: 1;
  /** The stage that has just been applied, counted from 1. It is 0 before the first. */
  readonly stage: number;
  readonly stages: number;
  readonly addresses: readonly string[];
  /** By address, the attributes that are not sensitive. */
  readonly attributes: Readonly<Record<string, unknown>>;
}

export interface Waiting {
  readonly listener: Listener;
  readonly signal: AbortSignal | undefined;
}

/** Why an attempt did not pass. */
export interface GateFailure {
  readonly cause: string;
  readonly output?: string | undefined;
}

type Attempt = (until: AbortSignal) => Promise<GateFailure | undefined>;

/** Output goes to a file, since a pipe would stay open for as long as anything that the command has started. */
async function runCommand(
  command: string,
  options: { readonly cwd: string; readonly file: string; readonly log: string },
  until: AbortSignal,
): Promise<GateFailure | undefined> {
  const output = openSync(options.log, 'w', 0o600);
  const detached = process.platform !== 'win32';
  const child = spawn(command, {
    shell: true,
    cwd: options.cwd,
    env: { ...process.env, SAFEORDER_GATE_FILE: options.file },
    stdio: ['ignore', output, output],
    detached,
  });
  const kill = (): void => {
    if (child.pid !== undefined && child.exitCode === null) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
  };
  until.addEventListener('abort', kill);
  try {
    const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
    if (code === 0) return undefined;
    const ending = code === null ? `was ended by ${signal}` : `exited with ${code}`;
    const lines = readFileSync(options.log, 'utf8').trimEnd().split('\n').slice(-LINES_SHOWN);
    return {
      cause: `The command ${until.aborted ? 'had not finished' : ending}`,
      output: lines.join('\n') || undefined,
    };
  } finally {
    until.removeEventListener('abort', kill);
    closeSync(output);
  }
}

/** A redirect is not followed: it may well lead to a login page that answers 200. */
async function request(url: string, until: AbortSignal): Promise<GateFailure | undefined> {
  const patience = AbortSignal.timeout(REQUEST_MS);
  try {
    const { ok, status, body } = await fetch(url, { redirect: 'manual', signal: AbortSignal.any([until, patience]) });
    await body?.cancel();
    return ok ? undefined : { cause: `The URL answered with ${status}` };
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return {
      cause:
        until.aborted || patience.aborted
          ? 'The URL had not answered'
          : `The URL could not be reached (${code ?? message})`,
    };
  }
}

/** Tells every so often how long the work has taken, since a CI runner ends a job that is silent. */
async function withProgress<T>(
  { listener, signal }: Waiting,
  describe: (waited: string) => string,
  work: (waited: () => string) => Promise<T>,
): Promise<T> {
  const start = performance.now();
  const waited = (): string => describeSeconds(Math.round((performance.now() - start) / 1000));
  const timer = setInterval(() => listener({ kind: 'notice', text: describe(waited()) }), PROGRESS_MS);
  try {
    const result = await work(waited);
    if (signal?.aborted) throw new Interrupted();
    return result;
  } finally {
    clearInterval(timer);
  }
}

/** Ends early if the signal is aborted, and leaves it to the caller to notice. */
const rest = (milliseconds: number, signal: AbortSignal | undefined): Promise<void> =>
  sleep(milliseconds, undefined, { signal }).catch(() => undefined);

function keepTrying({ check, timeoutSeconds }: Gate, attempt: Attempt, run: Waiting): Promise<GateFailure | undefined> {
  const { listener, signal } = run;
  const limit = describeSeconds(timeoutSeconds);
  let failure: GateFailure | undefined;
  listener({ kind: 'notice', text: `Waiting up to ${limit} for the gate: ${check}` });
  return withProgress(
    run,
    (waited) => `The gate has not passed yet; waited ${waited} of ${limit}.${failure ? ` ${failure.cause}.` : ''}`,
    async (waited) => {
      const deadline = new AbortController();
      const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000);
      const until = AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])]);
      try {
        while (!until.aborted) {
          const latest = await attempt(until);
          if (latest === undefined) {
            listener({ kind: 'notice', text: `The gate passed after ${waited()}.` });
            return undefined;
          }
          // An attempt that the deadline cut short tells less than the one before it.
          failure = until.aborted ? (failure ?? latest) : latest;
          await rest(RETRY_MS, until);
        }
      } finally {
        clearTimeout(timer);
      }
      return failure ?? { cause: 'It was never tried' };
    },
  );
}

/** Gives the last failure if the gate has not passed in time. Nothing of `input` ever enters the command's text. */
export async function tryGate(
  gate: Gate,
  input: () => Promise<GateInput>,
  directory: string,
  run: Waiting,
): Promise<GateFailure | undefined> {
  if (gate.kind === 'url') return keepTrying(gate, (until) => request(gate.check, until), run);
  const scratch = new Scratch();
  try {
    const options = { cwd: directory, file: scratch.path('gate.json'), log: scratch.path('gate.log') };
    writeFileSync(options.file, `${JSON.stringify(await input(), null, 2)}\n`, { mode: 0o600 });
    return await keepTrying(gate, (until) => runCommand(gate.check, options, until), run);
  } finally {
    scratch.remove();
  }
}

export function pause(seconds: number, run: Waiting): Promise<void> {
  const length = describeSeconds(seconds);
  run.listener({ kind: 'notice', text: `Pausing for ${length} before the next batch.` });
  return withProgress(
    run,
    (waited) => `Pausing; waited ${waited} of ${length}.`,
    () => rest(seconds * 1000, run.signal),
  );
}
