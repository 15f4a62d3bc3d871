/** `npm run bench [check] [stages] [apply] [pulumi]` prints the tables of docs/speed.md. */
import { applyRows } from './apply.js';
import { checkRows, stageRows } from './check.js';
import { pulumiRows } from './pulumi.js';
import { HEADER, lineOf } from './table.js';

const PARTS = { check: checkRows, stages: stageRows, apply: applyRows, pulumi: pulumiRows };
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown !== undefined) throw new Error(`No such part: ${unknown}. Use ${Object.keys(PARTS).join(', ')}.`);

for (const [name, rows] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n## ${name}\n\n${HEADER}`);
  for await (const row of rows()) console.log(lineOf(row));
}
