/** The package as users get it: built from a clean copy of the sources, and installed far from the checkout. */
import { execa } from 'execa';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { NEW_SETTINGS, OLD_SETTINGS, pendingChange, ROOT, scratch } from './manual.js';

const PROGRAM = `
import { apply, check, checkJson, SafeorderError, type Hazard } from 'safeorder';

const [directory = '.'] = process.argv.slice(2);
const hazards: readonly Hazard[] = (await check({ directory })).hazards;
const refused = await checkJson('no plan').catch((error: unknown) => error instanceof SafeorderError);
const { status } = await apply({ directory, approve: (result) => result.schedule !== null });
console.log(JSON.stringify({ rules: hazards.map(({ rule }) => rule), refused, status }));

// @ts-expect-error: the types are real, so a wrong option does not compile.
export const misuse = () => check({ plan: 1 });
`;

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const repository = mkdtempSync(join(tmpdir(), 'sources-'));
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('SAFEORDER_'))),
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
};
const inFolder = (cwd: string) => execa({ cwd, env, extendEnv: false });

beforeAll(async () => {
  const { stdout } = await inFolder(ROOT)`git ls-files -z --cached --others --exclude-standard`;
  for (const path of stdout.split('\0').filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(repository, path));
  }
  const git = inFolder(repository);
  await git`git init`;
  await git`git add .`;
  await git`git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -m sources`;
});
afterAll(() => rmSync(repository, { recursive: true, force: true }));

async function cloned(): Promise<string> {
  const folder = await scratch();
  await inFolder(folder)`git clone ${repository} .`;
  return folder;
}

const SOURCES = {
  async tarball() {
    const folder = await cloned();
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    await inFolder(folder)`npm pack`;
    return join(folder, `${manifest.name}-${manifest.version}.tgz`);
  },
  'git URL': async () => `git+${pathToFileURL(repository).href}`,
};

it.each(Object.keys(SOURCES))('installed from a %s, it checks, applies and serves as a typed library', async (name) => {
  const consumer = await scratch();
  const tools = ['typescript', '@types/node'].map((tool) => `${tool}@${manifest.devDependencies[tool]}`);
  writeFileSync(join(consumer, 'package.json'), '{ "type": "module" }');
  await inFolder(consumer)`npm install ${await SOURCES[name]()} ${tools}`;
  expect(existsSync(join(consumer, 'node_modules/safeorder/schemas/result.schema.json'))).toBe(true);

  const project = await pendingChange();
  rmSync(project.bin, { recursive: true });
  const PATH = [join(consumer, 'node_modules/.bin'), project.env.PATH].join(delimiter);
  const run = (script: string) => project.shell(script, { env: { PATH } });
  expect((await run('safeorder --version')).stdout).toBe(manifest.version);
  expect((await run('SAFEORDER_ENGINE=terraform safeorder-terragrunt -version')).stdout).toMatch(/^Terraform v/);

  // SARIF needs the HCL grammar, and a config file the validator: both are loaded late, and from the package.
  writeFileSync(project.at('safeorder.yaml'), 'version: 1\n');
  const checked = await run('terraform plan -out=tfplan && safeorder check tfplan --report sarif=report.sarif');
  expect(checked).toMatchObject({ exitCode: 2, stdout: expect.stringContaining('local-file-path') });
  expect(project.read('report.sarif')).toContain('"uri": "main.tf"');
  expect(await run('safeorder apply -auto-approve')).toMatchObject({ exitCode: 0 });
  expect(project.settings()).toBe(NEW_SETTINGS);

  writeFileSync(join(consumer, 'program.ts'), PROGRAM);
  await inFolder(consumer)`node_modules/.bin/tsc --strict --module nodenext --target es2022 program.ts`;
  await project.write(project.before);
  const { stdout } = await project.shell('node program.js "$PROJECT"', {
    cwd: consumer,
    env: { PROJECT: project.folder },
  });
  expect(JSON.parse(stdout)).toEqual({ rules: ['local-file-path'], refused: true, status: 'applied' });
  expect(project.settings()).toBe(OLD_SETTINGS);
});

it("is built by the Action's first step, from the sources alone", async () => {
  const folder = await cloned();
  const [build] = parse(readFileSync(join(folder, 'action.yml'), 'utf8')).runs.steps;
  await inFolder(folder)`bash -e -c ${build.run}`;
  expect((await inFolder(folder)`node dist/safeorder.js --version`).stdout).toBe(manifest.version);
});
