/** A folder of Terragrunt units or root modules on real services, and a user who does what safeorder says. */
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { engineEnv, type EngineName } from '../../support/engine-env.js';
import { PINS } from '../../support/pins.js';
import { tool } from '../../support/tools.js';
import { scratch, workplace } from '../workflow/manual.js';

type Provider = 'vault' | 'postgresql';

export const program = (provider: Provider, blocks: string) => `terraform {
  required_providers {
    ${provider} = { source = "${PINS[`provider-${provider}`].provider}" }
  }
}
${blocks}
`;

export async function stack(engine: EngineName, provider: Provider, service: Record<string, string>) {
  await engineEnv(engine, [provider]);
  const project = await workplace(engine);
  symlinkSync(await tool('terragrunt'), join(project.bin, 'terragrunt'));
  const env = { ...service, XDG_CACHE_HOME: await scratch(), TG_NO_COLOR: 'true', TG_TF_PATH: engine };
  const run = (script: string) => project.shell(script, { env });
  async function must(script: string): Promise<string> {
    const { exitCode, all } = await run(script);
    expect(exitCode, all).toBe(0);
    return all;
  }
  /** The commands of a text report, as they would be pasted. */
  const commandsIn = (report: string) =>
    [...report.replace(/ \\\n +/g, ' ').matchAll(/^ {2}Run +(.*)$/gm)].map(([, command]) => command);
  return { ...project, run, must, commandsIn };
}
