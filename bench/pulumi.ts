/** The reference cases on Pulumi, against a `preview` and an `up` that only add a stack output. */
import { example } from '../test/support/pulumi/stack.js';
import { startWorld } from '../test/support/pulumi/world.js';
import type { Row } from './table.js';
import { inTurns, isWanted, succeeding } from './turns.js';

const CASES = [
  'listener-priorities',
  'replaced-load-balancer',
  'renamed-waf-association',
  'mesh-node-in-use',
  'renamed-pool',
];

async function compare(name: string) {
  const [before, after] = [await example(`${name}/before`), await example(`${name}/after`)];
  const { stack, rewind, stop } = await startWorld({ before, after, postgres: before.includes('@pulumi/postgresql') });
  try {
    return await inTurns(3, rewind, {
      baseline: {
        prepare: () => stack.write('index.ts', `${before}\nexport const version = 2;\n`),
        run: () => stack.output('preview').then(() => succeeding(stack.up())),
      },
      measured: {
        prepare: () => stack.write('index.ts', after),
        run: () => succeeding(stack.safeorder(['up', '--yes', '--allow-gap'])),
      },
    });
  } finally {
    await stop();
  }
}

export async function* pulumiRows(): AsyncGenerator<Row> {
  for (const name of CASES.filter(isWanted)) yield { what: `\`${name}\``, ...(await compare(name)), target: 3 };
}
