import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** Starts the Chromium named by SAFEORDER_CHROMIUM, or else the one on PATH. */
export function startBrowser(): Promise<Browser> {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.SAFEORDER_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('No Chromium was found. Install it, or set SAFEORDER_CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
