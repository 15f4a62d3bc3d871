import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHash } from 'node:crypto';

// Containers may share a temporary folder, and a process id means nothing outside its own.
const PREFIX = `safeorder-${createHash('sha256').update(hostname()).digest('hex').slice(0, 8)}-`;

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Plan files hold secrets, so what a killed run left behind goes as soon as another run starts. */
function sweep(): void {
  for (const name of readdirSync(tmpdir())) {
    const pid = name.startsWith(PREFIX) ? Number.parseInt(name.slice(PREFIX.length)) : Number.NaN;
    if (!(pid > 0) || isRunning(pid)) continue;
    try {
      rmSync(join(tmpdir(), name), { recursive: true, force: true });
    } catch {
      // Another user's folder: theirs to remove.
    }
  }
}

/** A temporary folder that only its owner can read, made on first use. */
export class Scratch {
  private folder: string | undefined;
  private count = 0;

  /** A path that nothing has used yet. */
  path(name: string): string {
    if (this.folder === undefined) {
      sweep();
      this.folder = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
    }
    return join(this.folder, `${++this.count}-${name}`);
  }

  remove(): void {
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
    this.folder = undefined;
  }
}
