import { AsyncLocalStorage } from 'node:async_hooks';
import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { SafeorderError } from '../core/errors.js';
import { Scratch } from './scratch.js';

export interface Supervision {
  /** Asks the running engine to stop cleanly, and keeps the next one from starting. */
  readonly stop?: AbortSignal | undefined;
  /** Asks the running engine a second time, which makes it quit at once. */
  readonly force?: AbortSignal | undefined;
  /** Told of each engine process, so that a later run can wait for it. */
  readonly onSpawn?: (pid: number) => void;
}

const supervision = new AsyncLocalStorage<Supervision>();

/** Applies to every engine process that `work` starts. */
export function supervised<T>(settings: Supervision, work: () => Promise<T>): Promise<T> {
  return supervision.run({ ...supervision.getStore(), ...settings }, work);
}

export class Interrupted extends SafeorderError {
  constructor() {
    super('Interrupted; the engine has stopped.', 'Run the same command again to finish.');
  }
}

export interface RunOptions {
  readonly cwd: string;
  /** Added to this process's environment; undefined removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly onStdout?: (text: string) => void;
  /** The command changes the state or remote objects. It runs to its end even if this process is killed. */
  readonly writes?: boolean;
  /** A signal would kill the command outright, so the first one waits for its end. */
  readonly uninterruptible?: boolean;
  /** Given on standard input, for what must not reach the disk. */
  readonly input?: string;
  /** The engine may read the terminal. */
  readonly interactive?: boolean;
}

export interface ProcessResult {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Follows a file as it grows. A pipe would not do: the engine dies of a broken one, in the middle of a change. */
function follow(file: string, onText: (text: string) => void): { fd: number; drain(): void; close(): void } {
  const fd = openSync(file, 'a+', 0o600);
  const decoder = new StringDecoder('utf8');
  const buffer = Buffer.alloc(1 << 16);
  let position = 0;
  return {
    fd,
    drain() {
      for (let size; (size = readSync(fd, buffer, 0, buffer.length, position)) > 0; position += size) {
        onText(decoder.write(buffer.subarray(0, size)));
      }
    },
    close: () => closeSync(fd),
  };
}

function exitOf(child: ChildProcess, program: string): Promise<number> {
  return new Promise((resolve, reject) => {
    child.once('close', (code) => resolve(code ?? 1));
    child.once('error', (error: NodeJS.ErrnoException) =>
      reject(
        new SafeorderError(
          `Cannot run ${program}: ${error.code === 'ENOENT' ? 'it was not found' : (error.code ?? error.message)}.`,
          'Install it, put it on PATH, or name the program with --engine.',
        ),
      ),
    );
  });
}

/** Runs a program with no shell. A failing exit code is the caller's to judge. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: RunOptions,
): Promise<ProcessResult> {
  const { stop, force, onSpawn } = supervision.getStore() ?? {};
  if (stop?.aborted) throw new Interrupted();
  const stdout: string[] = [];
  const stderr: string[] = [];
  const onStdout = (text: string): void => {
    stdout.push(text);
    options.onStdout?.(text);
  };
  const onStderr = (text: string): void => void stderr.push(text);
  const scratch = new Scratch();
  const logs = options.writes ? [follow(scratch.path('out'), onStdout), follow(scratch.path('err'), onStderr)] : [];
  const drain = (): void => logs.forEach((log) => log.drain());

  // In a process group of its own the engine gets one interrupt from us, not a second from the terminal.
  const detached = process.platform !== 'win32';
  const child = spawn(program, args, {
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
    detached,
    stdio: [
      options.interactive ? 'inherit' : options.input === undefined ? 'ignore' : 'pipe',
      logs[0]?.fd ?? 'pipe',
      logs[1]?.fd ?? 'pipe',
    ],
  });
  // A program that stops reading says why by its own exit.
  child.stdin?.on('error', () => undefined).end(options.input);
  child.stdout?.setEncoding('utf8').on('data', onStdout);
  child.stderr?.setEncoding('utf8').on('data', onStderr);
  const interrupt = (): void => void (detached && child.kill('SIGINT'));
  if (!options.uninterruptible) stop?.addEventListener('abort', interrupt);
  force?.addEventListener('abort', interrupt);
  const timer = options.writes ? setInterval(drain, 100) : undefined;
  try {
    if (child.pid !== undefined) onSpawn?.(child.pid);
    const code = await exitOf(child, program);
    drain();
    if (code !== 0 && stop?.aborted) throw new Interrupted();
    return { code, stdout: stdout.join(''), stderr: stderr.join('') };
  } finally {
    clearInterval(timer);
    stop?.removeEventListener('abort', interrupt);
    force?.removeEventListener('abort', interrupt);
    logs.forEach((log) => log.close());
    scratch.remove();
  }
}
