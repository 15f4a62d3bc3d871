import { supervised } from '../engines/process.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The first signal lets the engine stop cleanly; the second tells it to quit at once. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const [stop, force] = [new AbortController(), new AbortController()];
  const onSignal = (signal: NodeJS.Signals): void => {
    if (force.signal.aborted) process.exit(1);
    // Only a person insists. A supervisor that repeats SIGTERM still wants a clean stop.
    if (stop.signal.aborted) return signal === 'SIGINT' ? force.abort() : undefined;
    process.stderr.write(
      '\nStopping once the running operations have finished. Interrupt again to quit at once, at the risk of losing state.\n',
    );
    stop.abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await supervised({ stop: stop.signal, force: force.signal }, () => work(stop.signal));
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
