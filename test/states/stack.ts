/** Checks composed plans as the states of one change, through the command's own code. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { catalogFor } from '../../src/run/project.js';
import { reportOfStates } from '../../src/cli/check-states.js';
import type { Invocation } from '../../src/cli/invocation.js';
import { analyze } from '../../src/core/analyze.js';
import { analyzeStates } from '../../src/core/states/analyze-states.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

/** A folder with these files. An object is written as JSON. */
export function folderWith(files: Record<string, string | object>): string {
  const folder = mkdtempSync(join(tmpdir(), 'states-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

export const planFiles = (sketches: Record<string, PlanSketch>) =>
  Object.fromEntries(Object.entries(sketches).map(([name, sketch]) => [`${name}/tfplan.json`, buildPlan(sketch)]));

/** As `safeorder check -chdir=FOLDER`, with `--all .` unless files are named. */
export function reportIn(folder: string, options: Invocation<{ out?: string }>['options'] = {}, files: string[] = []) {
  const all = files.length === 0 ? '.' : undefined;
  const invocation = { file: files[0], files, options: { all, ...options }, flags: [{ name: 'chdir', value: folder }] };
  return reportOfStates(invocation, { commands: true, locations: true });
}

interface Setting {
  readonly samePlace?: string[][];
  /** By state, all those that are applied before it. */
  readonly after?: Record<string, string[]>;
  readonly keepRenamed?: boolean;
}

export const ONE_PLACE: Setting = { samePlace: [['*']] };

/** The core's answer, with the hazards and steps in a few words each. */
export async function judged(
  sketches: Record<string, PlanSketch>,
  { samePlace, after = {}, keepRenamed }: Setting = {},
) {
  const catalog = { ...(await catalogFor({ directory: tmpdir() })), samePlace };
  const states = Object.entries(sketches).map(([name, sketch]) => {
    const change = changeFromJson(buildPlan(sketch));
    return { name, change, result: analyze(change, catalog), after: after[name] ?? [] };
  });
  const analysis = analyzeStates(states, catalog, { keepRenamed });
  return {
    ...analysis,
    found: analysis.between.map(({ rule, certainty }) => `${rule} ${certainty}`),
    order: analysis.steps?.map(({ state, targets, again }) =>
      [state, ...targets, ...(again ? ['again'] : [])].join(' '),
    ),
    moved: analysis.moves.map(({ from, to, importId }) => `${from.address} ${to.address} ${importId}`),
  };
}
