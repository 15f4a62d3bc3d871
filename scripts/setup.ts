/** Installs the named tools, or all that the tests use, so that no test spends its time limit on a download. */
import { PINS } from '../test/support/pins.js';
import { tool, type ToolName } from '../test/support/tools.js';

const known = Object.keys(PINS);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No such tool: ${unknown.join(', ')}. The tools are ${known.join(', ')}.`);
  process.exit(1);
}
for (const name of asked.length > 0 ? asked : known) console.log(`${name.padEnd(20)} ${await tool(name as ToolName)}`);
