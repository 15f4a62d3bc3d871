/**
 * `npm run bench -- [--quick] [part ...] [engine ...]` prints the timings of docs/figures.md. safeorder and its baseline
 * run in turns, each from the same start. Targets are judged by wall time. CPU time includes the engine and its
 * providers, but not Pulumi's plugins, for which Pulumi does not wait.
 */
import { commandRows, stageRows } from './apply.js';
import { checkRows, stateRows } from './check.js';
import { type Engine, TITLES } from './engines.js';
import { renameRows } from './renames.js';
import { HEADER, lineOf } from './table.js';

const PARTS = { check: checkRows, states: stateRows, commands: commandRows, stages: stageRows, renames: renameRows };
const [partNames, engineNames] = [Object.keys(PARTS) as (keyof typeof PARTS)[], Object.keys(TITLES) as Engine[]];

const words = process.argv.slice(2);
const known = ['--quick', ...partNames, ...engineNames];
const unknown = words.find((word) => !known.includes(word));
if (unknown !== undefined) {
  console.error(`No such part or engine: ${unknown}. Use ${known.join(', ')}.`);
  process.exit(1);
}

/** Those that the command line names, or all. */
function chosen<Name extends string>(names: readonly Name[]): readonly Name[] {
  const named = names.filter((name) => words.includes(name));
  return named.length > 0 ? named : names;
}

console.log(HEADER);
for (const part of chosen(partNames)) {
  for await (const row of PARTS[part](chosen(engineNames))) console.log(lineOf(row));
}
