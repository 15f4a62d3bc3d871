import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { writeProgram } from '../../support/download.js';
import { startPostgres, type Postgres } from '../../support/postgres.js';
import { tool } from '../../support/tools.js';
import { APPLY, REMOVAL, runWith, start, SWAP } from './project.js';
import { KILL } from './tripwire.js';

let postgres: Postgres;
let schemas = 0;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.stop());

const OTHER = 'resource "terraform_data" "other" {}';

describe.each([
  ['terraform', 'local'],
  ['terraform', 'pg'],
  ['tofu', 'pg'],
] as const)('on %s with %s state', (engine, backend) => {
  function begin([before, after]: readonly [string, string]) {
    const url = `postgres://postgres@127.0.0.1:${postgres.port}/postgres?sslmode=disable`;
    const settings =
      backend === 'pg'
        ? `terraform {\n backend "pg" {\n conn_str = "${url}"\n schema_name = "s${++schemas}"\n }\n}\n`
        : '';
    return start([settings + before, settings + after], { engine });
  }

  /** Starts a run, and holds it as it begins to plan its second stage. */
  async function held(change: readonly [string, string]) {
    const started = await begin(change);
    const [waiting, go, gate] = ['waiting', 'go', join('gate', engine)].map((name) => join(started.root, name));
    const pause = `touch ${quote([waiting])}; until test -e ${quote([go])}; do sleep 0.1; done`;
    const writes = quote([join(started.root, 'tripwire', 'writes')]);
    await writeProgram(
      gate,
      `#!/bin/sh\nif { [ "$1" = plan ] || [ "$2" = plan ]; } && [ -s ${writes} ]; then ${pause}; fi\nexec ${quote([started.wire.program])} "$@"\n`,
    );
    const first = runWith(started.project, gate, APPLY);
    await vi.waitUntil(() => existsSync(waiting), { timeout: 300_000, interval: 100 });
    return { ...started, release: () => (writeFileSync(go, ''), first) };
  }

  it("someone else's apply between two stages stops the run before the next", async () => {
    const { project, release, wire, run, expectDone } = await held([SWAP[0], SWAP[1] + OTHER]);
    await project.must(...APPLY, '-target=terraform_data.other');
    const { exitCode, stderr } = await release();
    expect([exitCode, stderr, wire.writes()]).toEqual([
      1,
      expect.stringContaining('Someone else has changed the state'),
      1,
    ]);
    await expectDone(run(APPLY));
  });

  it('a second run on the same machine is refused', async () => {
    const { project, release, expectDone } = await held(SWAP);
    const second = await project.safeorder(APPLY);
    expect([second.exitCode, second.stderr]).toEqual([1, expect.stringContaining('Another safeorder run')]);
    await expectDone(release());
  });

  it('once a run on another machine has written, the first writes no more', async () => {
    const { project, release, wire, anotherMachine, state } = await held(SWAP);
    const second = await runWith(project, await tool(engine), APPLY, anotherMachine());
    expect(second.exitCode, second.all).toBe(0);
    const finished = await state();
    const first = await release();
    expect([first.exitCode, first.stderr, wire.writes()]).toEqual([1, expect.stringContaining('Someone else'), 1]);
    expect(await state()).toEqual(finished);
  });

  it('a held lock stops a run before it parks anything, and a parked run is finished from another machine', async () => {
    const { project, run, wire, expectDone, anotherMachine, root } = await begin(REMOVAL);
    const other = project.plain(['apply', '-no-color'], { stdin: 'pipe' });
    for (let output = ''; !output.includes('Enter a value');) output += await once(other.stdout, 'data');
    const refused = await run(APPLY);
    other.stdin?.end('no\n');
    await other;
    expect([refused.exitCode, refused.stderr, wire.writes()]).toEqual([1, expect.stringContaining('locked'), 0]);

    await run(APPLY, { write: 1, when: 'after', run: KILL });
    expect(readFileSync(join(root, 'tripwire', 'writes'), 'utf8')).toBe('write\n');
    await expectDone(run(APPLY, undefined, anotherMachine()));
  });
});
