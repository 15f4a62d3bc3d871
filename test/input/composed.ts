/** A composed plan, read with what an engine at hand would add: the stored state and the program's source. */
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Change } from '../../src/core/change.js';
import { parseAddress } from '../../src/engines/terraform/address.js';
import { PlanJson } from '../../src/engines/terraform/plan-json.js';
import { openProgram } from '../../src/engines/terraform/program/program.js';
import { changeOf } from '../../src/engines/terraform/read.js';

export interface AtHand {
  /** By the address of an entry in the root module, what follows the provider's source: "", ".alias" or `.alias["key"]`. */
  readonly state?: Record<string, string>;
  /** The text of `main.tf`, or several files. */
  readonly source?: string | Record<string, string>;
}

function stateText(entries: Record<string, string>): string {
  const resources = Object.entries(entries).map(([address, configuration]) => {
    const { type = '', name, key } = parseAddress(address) ?? {};
    const provider = `provider["registry.terraform.io/hashicorp/${type.split('_')[0]}"]${configuration}`;
    const record = configuration.endsWith(']')
      ? { instances: [{ index_key: key, provider }] }
      : { provider, instances: [{ index_key: key }] };
    return { mode: 'managed', type, name, ...record };
  });
  return JSON.stringify({ version: 4, resources });
}

async function programOf(source: string | Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), 'program-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [path, text] of Object.entries(typeof source === 'string' ? { 'main.tf': source } : source)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return openProgram(folder, { tofuFiles: false });
}

export async function changeFrom(plan: unknown, { state, source }: AtHand = {}): Promise<Change> {
  return changeOf(new PlanJson(plan), {
    stateText: state && stateText(state),
    program: source === undefined ? undefined : await programOf(source),
  });
}

export async function resultOf(plan: unknown, atHand?: AtHand) {
  return analyze(await changeFrom(plan, atHand), await loadCatalog({ directory: import.meta.dirname }));
}

export const certaintiesOf = async (plan: unknown, atHand?: AtHand): Promise<string[]> =>
  (await resultOf(plan, atHand)).hazards.map(({ certainty }) => certainty);
