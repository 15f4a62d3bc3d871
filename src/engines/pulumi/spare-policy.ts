/**
 * A policy pack whose one remediation sets spare values. Pulumi runs a pack of runtime X through the program
 * `pulumi-analyzer-policy-X`, which prints a port and serves the Analyzer protocol on it. Here that program only
 * prints the port, and this process serves: so the pack needs no language and no library in the user's project.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Override } from './analyzer.js';
import type { PulumiEnvironment } from './cli.js';

export type { Override };

export interface SparePolicy {
  /** For `preview` and `up`. */
  readonly args: readonly string[];
  readonly env: PulumiEnvironment;
  close(): void;
}

const NAME = 'safeorder';

function writePack(folder: string, port: number): void {
  mkdirSync(folder);
  writeFileSync(join(folder, 'PulumiPolicy.yaml'), `runtime: ${NAME}\n`);
  const launcher = join(folder, `pulumi-analyzer-policy-${NAME}`);
  // It must live as long as the engine, which holds its input open.
  if (process.platform === 'win32') writeFileSync(`${launcher}.cmd`, `@echo ${port}\r\n@more >nul\r\n`);
  else writeFileSync(launcher, `#!/bin/sh\necho ${port}\nwhile read -r _; do :; done\n`, { mode: 0o700 });
}

/** `overrides` is by URN. If this process dies, the engine stops at its next resource, and writes no wrong value. */
export async function startSparePolicy(folder: string, overrides: ReadonlyMap<string, Override>): Promise<SparePolicy> {
  // Only a stage with a spare value pays for loading gRPC.
  const { serveAnalyzer } = await import('./analyzer.js');
  const analyzer = await serveAnalyzer(NAME, overrides);
  try {
    writePack(folder, analyzer.port);
  } catch (error) {
    analyzer.close();
    throw error;
  }
  const env = { PATH: [process.env.PATH, folder].join(delimiter) };
  return { args: ['--policy-pack', folder], env, close: () => analyzer.close() };
}
