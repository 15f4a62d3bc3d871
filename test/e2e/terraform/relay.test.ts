/** The relay in front of large providers: that it changes no result, and stands aside wherever it might. */
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { quote } from 'shell-quote';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startAws } from '../../support/aws/server.js';
import { writeProgram } from '../../support/download.js';
import { engineEnv, ENGINES, placesIn } from '../../support/engine-env.js';
import { createProject, example, type Files } from '../../support/terraform-project.js';
import { tool, type ToolName } from '../../support/tools.js';
import { APPLY, REMOVAL, RULES, runWith, SWAP } from '../recovery/project.js';

/** The real provider behind a launcher that notes who started it, padded to the size at which a relay is used. */
async function watchedProject(engine: ToolName, provider: 'aws' | 'local', world: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'relay-'));
  const [mirror, config, log, hook] = ['mirror', 'config.tfrc', 'starts', 'hook'].map((name) => join(root, name));
  const launcher = `#!/bin/sh
case "$PLUGIN_UNIX_SOCKET_DIR" in */safeorder-*) by=relay ;; *) by=engine ;; esac
echo "$by $$" >> ${quote([log])}
. ${quote([hook])}
exec ${quote([await tool(`provider-${provider}`)])}
`;
  for (const path of placesIn(mirror, provider)) {
    await writeProgram(path, launcher);
    truncateSync(path, 101 * 2 ** 20);
  }
  const installation = (extra = '') =>
    writeFileSync(config, `provider_installation {\n${extra}\nfilesystem_mirror { path = "${mirror}" }\n}\n`);
  installation();
  writeFileSync(hook, ':\n');
  const program = await tool(engine);
  const family = engine.startsWith('tofu') ? 'tofu' : 'terraform';
  const env = { ...(await engineEnv(family)), ...world, TF_CLI_CONFIG_FILE: config };
  const project = await createProject(family, { ...env, PATH: `${dirname(program)}:${env.PATH}` }, { recorded: false });
  onTestFinished(() => project.remove().then(() => rmSync(root, { recursive: true })));
  const started = (by: string) => readFileSync(log, 'utf8').match(new RegExp(`(?<=^${by} )\\d+`, 'gm')) ?? [];

  return {
    project,
    root,
    installation,
    started,
    packageFile: placesIn(mirror, provider)[0],
    /** Shell code that runs as the provider starts. */
    onStart: (code: string) => writeFileSync(hook, `${code.replaceAll('STARTS', quote([log]))}\n:\n`),
    async deploy(before: Files, after: Files) {
      await project.write(before);
      await project.must('init');
      await project.must(...APPLY);
      await project.write(after);
    },
    run(args = APPLY, extra?: Record<string, string>, through = program) {
      writeFileSync(log, '');
      return runWith(project, through, args, extra);
    },
    async expectDone({ exitCode, all }) {
      expect(exitCode, all).toBe(0);
      expect(all).toContain('Applied in 3 stages. The plan is now empty.');
      expect(project.leftovers()).toEqual([]);
      await vi.waitFor(() => expect(started('relay').filter(isRunning)).toEqual([]), { timeout: 60_000 });
    },
  };
}

function isRunning(pid: string) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const note = (text: string) => `
resource "local_file" "note" {
  filename = "note.txt"
  content  = "${text} \${data.local_file.rules.content_md5}"
}
data "local_file" "rules" {
  filename = "safeorder.yaml"
}
`;

async function swapWithFile(engine: ToolName = 'terraform', change: readonly string[] = SWAP) {
  const watched = await watchedProject(engine, 'local');
  const [before, after] = change.map((text, index) => ({
    'safeorder.yaml': RULES,
    'main.tf': text + note(`version ${index}`),
  }));
  await watched.deploy(before, after);
  return watched;
}

/** One start reads the schema. Any more are for plans. */
const SCHEMA_ALONE = 1;

describe('with a large provider', () => {
  it.each(['terraform', 'tofu', 'tofu-oldest'] as const)(
    'on %s, plans go through the relay and applies do not',
    async (engine) => {
      const { run, expectDone, started, onStart, project } = await swapWithFile(engine);
      // Whoever writes the file shows in its mode.
      onStart('if [ $by = relay ]; then umask 777; else umask 022; fi');
      await expectDone(await run());
      expect(started('relay').length).toBeGreaterThan(SCHEMA_ALONE + 1);
      expect(readFileSync(join(project.folder, 'note.txt'), 'utf8')).toMatch(/^version 1 /);
      expect(statSync(join(project.folder, 'note.txt')).mode & 0o777).toBe(0o755);
      await project.must('plan', '-detailed-exitcode');
    },
  );

  it.each(ENGINES)('on %s, an entry is parked through it', async (engine) => {
    const { run, project } = await swapWithFile(engine, REMOVAL);
    const { exitCode, all } = await run();
    expect([exitCode, all]).toEqual([0, expect.stringContaining('  park terraform_data.node["v6"]')]);
    expect(await project.must('state', 'list')).not.toMatch(/parked|v6/);
    await project.must('plan', '-detailed-exitcode');
  });

  it.each([{ SAFEORDER_RELAY: 'off' }, { TF_LOG_PROVIDER: 'error' }])('%o turns it off', async (env) => {
    const { run, expectDone, started } = await swapWithFile();
    await expectDone(await run(APPLY, env));
    expect(started('relay')).toEqual([]);
  });

  it('a wrapper, which may bring its own credentials, plans with providers of its own', async () => {
    const { run, expectDone, started, root } = await swapWithFile();
    const wrapper = join(root, 'wrapper', 'terraform');
    await writeProgram(wrapper, `#!/bin/sh\nexec ${quote([await tool('terraform')])} "$@"\n`);
    await expectDone(await run(APPLY, {}, wrapper));
    expect(started('relay')).toHaveLength(SCHEMA_ALONE);
  });

  it('a development override is not passed over', async () => {
    const { run, expectDone, started, installation, packageFile } = await swapWithFile();
    installation(`dev_overrides { "hashicorp/local" = "${dirname(packageFile)}" }`);
    await expectDone(await run());
    expect(started('relay').length).toBeLessThanOrEqual(SCHEMA_ALONE);
  });

  it('a package that does not match the lock file is never started', async () => {
    const { run, started, packageFile } = await swapWithFile();
    appendFileSync(packageFile, 'changed');
    const { exitCode, stderr } = await run();
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining('terraform init')]);
    expect([...started('relay'), ...started('engine')]).toEqual([]);
  });

  it.each([
    ['at once', 1],
    ['in the middle of the run', 3],
  ])('a provider that fails for the relay %s is left to the engine', async (_, failing) => {
    const { run, expectDone, started, onStart } = await swapWithFile();
    onStart(`if [ $by = relay ] && [ $(grep -c relay STARTS) -ge ${failing} ]; then exit 1; fi`);
    await expectDone(await run());
    expect(started('relay').length).toBeGreaterThanOrEqual(failing);
  });

  it('kill -9 leaves no provider behind, and the same command finishes', async () => {
    const { run, started, onStart, root } = await swapWithFile();
    const [waiting, go] = [join(root, 'waiting'), join(root, 'go')];
    // Holds the first apply, for which the engine starts a provider after the relay has made the next one ready.
    onStart(
      `if [ $by = engine ] && [ $(grep -c relay STARTS) -gt ${SCHEMA_ALONE} ]; then touch ${quote([waiting])}; until test -e ${quote([go])}; do sleep 0.1; done; fi`,
    );
    const first = run();
    await vi.waitUntil(() => existsSync(waiting), { timeout: 300_000 });
    expect(started('relay').filter(isRunning)).not.toEqual([]);
    first.kill('SIGKILL');
    await first;
    await vi.waitFor(() => expect(started('relay').filter(isRunning)).toEqual([]), { timeout: 60_000 });
    mkdirSync(go);
    const { exitCode, all } = await run();
    expect(exitCode, all).toBe(0);
  });
});

const NETWORK = { TF_VAR_subnet_ids: '["subnet-a", "subnet-b"]' };

/** The same program once more, in another region. */
function inTwoRegions(files: Files): Files {
  const blocks =
    Object.values(files)
      .join('\n')
      .match(/^resource [^]*?^\}/gm) ?? [];
  const copies = blocks.map((block) =>
    block.replace(/^(resource "\w+" "\w+)" \{/, '$1_eu" {\n  provider = aws.eu').replace(/(aws_\w+\.\w+)\./g, '$1_eu.'),
  );
  return { ...files, 'eu.tf': ['provider "aws" {\n  alias = "eu"\n  region = "eu-west-1"\n}', ...copies].join('\n') };
}

it.each(ENGINES)(
  'on %s, two configurations of the AWS provider stay apart, and the state is the same',
  async (engine) => {
    const aws = await startAws();
    onTestFinished(aws.stop);
    const { project, deploy, run, expectDone, started } = await watchedProject(engine, 'aws', {
      ...aws.env,
      ...NETWORK,
    });
    const { before, after } = example('listener-swap');
    await deploy(inTwoRegions(before), inTwoRegions(after));
    const [state, objects] = [await project.readState(), aws.snapshot()];
    const outcome = async (env: Record<string, string>) => {
      aws.restore(objects);
      await project.writeState(state);
      await expectDone(await run(APPLY, env));
      const calls = aws.calls().map(({ region, action, input }) => JSON.stringify([region, action, input]));
      return { state: JSON.parse(await project.readState()), objects: aws.snapshot(), calls: calls.sort() };
    };

    const relayed = await outcome({});
    expect(started('relay').length).toBeGreaterThan(SCHEMA_ALONE + 4);
    expect(Object.keys(relayed.objects.regions)).toHaveLength(2);
    expect(relayed).toEqual(await outcome({ SAFEORDER_RELAY: 'off' }));
  },
);

it('works with the oldest Terraform, on the AWS provider', async () => {
  const aws = await startAws();
  onTestFinished(aws.stop);
  const { deploy, run, expectDone, started } = await watchedProject('terraform-oldest', 'aws', {
    ...aws.env,
    ...NETWORK,
  });
  const { before, after } = example('listener-swap');
  await deploy(before, after);
  await expectDone(await run());
  expect(started('relay').length).toBeGreaterThan(SCHEMA_ALONE + 1);
});
