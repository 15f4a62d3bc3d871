/** A program to give as --engine. It runs the real one, and runs a line of shell at a chosen command that writes. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from 'shell-quote';
import { writeProgram } from '../../support/download.js';

export const KILL = 'kill -9 $PPID';

export interface Trip {
  /** Counts from 1. */
  readonly write: number;
  /** `before` that command, instead of it; as it starts (`during`); or `after` it has ended. */
  readonly when: 'before' | 'during' | 'after';
  readonly run: string;
}

const WRITES = ['apply *', 'taint *', 'up *', 'state mv *', 'state rm *', 'state rename *', 'state delete *'];

export async function tripwire(folder: string, engine: string) {
  const [program, log, pid, plan] = [basename(engine), 'writes', 'pid', 'trip'].map((name) =>
    join(folder, 'tripwire', name),
  );
  const patterns = WRITES.map((pattern) => `*" ${pattern.slice(0, -1)}"*`).join('|');
  await writeProgram(
    program,
    `#!/bin/sh
echo $$ > ${quote([pid])}
before() { :; }; during() { :; }; after() { :; }
case " $* " in ${patterns})
  echo write >> ${quote([log])}
  write=$(wc -l < ${quote([log])}); . ${quote([plan])} ;;
esac
before; during
[ -n "$wait" ] || exec ${quote([engine])} "$@"
${quote([engine])} "$@"; code=$?
after; exit $code
`,
  );
  const enginePid = () => Number(readFileSync(pid, 'utf8'));
  const isRunning = () =>
    existsSync(`/proc/${enginePid()}`) && !/\) Z /.test(readFileSync(`/proc/${enginePid()}/stat`, 'utf8'));
  const arm = (trip?: Trip) => {
    writeFileSync(log, '');
    const body =
      trip &&
      `${trip.when}() { ${trip.run}; ${trip.when === 'before' ? 'exit 1' : ':'}; }; ${trip.when === 'after' ? 'wait=1' : ':'}`;
    writeFileSync(plan, trip ? `if [ "$write" -eq ${trip.write} ]; then ${body}; fi\n` : ':\n');
  };
  arm();
  return {
    program,
    arm,
    writes: () => readFileSync(log, 'utf8').split('\n').length - 1,
    /** The engine and its providers are a process group of their own. */
    killEngine: () => process.kill(-enginePid(), 'SIGKILL'),
    async engineGone() {
      for (const deadline = Date.now() + 300_000; Date.now() < deadline; await sleep(100)) {
        try {
          if (!isRunning()) return;
        } catch {
          return;
        }
      }
      throw new Error('The engine is still running.');
    },
  };
}
