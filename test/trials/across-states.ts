/** A block moves from one root module to another, with all that lies in it, and the user does what safeorder says. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EngineName } from '../support/engine-env.js';
import type { Files, Project } from '../support/terraform-project.js';
import { Composer } from './generated/compose.js';
import { type Block, familyOf, parentOf, type Program } from './generated/program.js';
import { render } from './generated/render.js';
import { type Service, SERVICES } from './generated/services.js';
import type { Random } from './random.js';
import type { Output, Trial, Workflow } from './trial.js';

const APPLY = ['apply', '-auto-approve', '-no-color'];

/** Runs commands until one fails. */
async function inTurn(commands: readonly (() => Promise<Output>)[]): Promise<Output> {
  let all = '';
  for (const command of commands) {
    const output = await command();
    all += `${output.all}\n`;
    if (output.exitCode !== 0) return { exitCode: output.exitCode, all };
  }
  return { exitCode: 0, all };
}

interface Advice {
  readonly moves: readonly unknown[];
  readonly order: readonly { readonly commands: readonly string[][] }[] | null;
}

/** Writes the fix if one is advised, checks again, and runs the steps. With no safe order, nothing is applied. */
async function followAdvice(project: Project, flags: readonly string[]): Promise<Output> {
  let all = '';
  const run = async (...args: string[]) => {
    const output = await project.safeorder(args);
    all += `$ safeorder ${args.join(' ')}\n${output.all}\n`;
    return output;
  };
  const check = async (): Promise<Advice | undefined> => {
    const { exitCode } = await run('check', '--all', '.', '--report', 'json=../advice.json');
    return exitCode === 1 ? undefined : JSON.parse(readFileSync(join(project.folder, '../advice.json'), 'utf8'));
  };
  let advice = await check();
  if (advice?.moves.length) {
    await run('fix', '--all', '.', '--write');
    advice = await check();
  }
  if (!advice?.order) return { exitCode: 1, all };
  const commands = advice.order.flatMap((step) => step.commands);
  const { exitCode } = await inTurn(
    commands.map(
      ([, ...args]) =>
        () =>
          run(...args, '-auto-approve', ...flags),
    ),
  );
  return { exitCode, all };
}

/** The plain engine applies the roots in `order`, as a pipeline would. */
function workflowOf(order: readonly string[]): Partial<Workflow> {
  const each = (project: Project, args: readonly string[], roots = order) =>
    inTurn(roots.map((root) => () => project.plain([`-chdir=${root}`, ...args])));
  async function edit(project: Project, files: Files): Promise<void> {
    await project.write(files);
    for (const root of order) {
      const isReady =
        existsSync(join(project.folder, root, '.terraform')) && !/^module "/m.test(files[`${root}/main.tf`]);
      if (!isReady) await project.must(`-chdir=${root}`, 'init', '-no-color');
    }
  }
  return {
    edit,
    async create(project, files) {
      await edit(project, files);
      // A block that names its parent by a plain name may come too early, in its own root or in the other.
      for (let tried = 0; tried < 4; tried++) {
        const outputs = [];
        for (const root of order.toSorted()) outputs.push(await each(project, APPLY, [root]));
        if (outputs.every(({ exitCode }) => exitCode === 0)) return;
      }
      for (const root of order) await project.must(`-chdir=${root}`, ...APPLY);
    },
    plain: (project, flags) => each(project, [...APPLY, ...flags]),
    safeorder: followAdvice,
    advisedFlags: () => [],
    async pending(project) {
      const { exitCode, all } = await each(project, ['plan', '-detailed-exitcode', '-no-color']);
      return exitCode === 0 ? undefined : all;
    },
  };
}

function filesOf(service: Service, roots: Record<string, Program>): Files {
  const files = Object.entries(roots).flatMap(([root, program]) =>
    Object.entries(render(service, program)).map(([path, text]) => [`${root}/${path}`, text]),
  );
  return Object.fromEntries(files);
}

export function drawStatesTrial(random: Random, engine: EngineName): Trial {
  const name = random.weighted({ postgresql: 3, vault: 4, files: 1 });
  const service: Service = SERVICES[name];
  const composer = new Composer(service, random);
  const program = composer.program();
  const top = random.pick(program.filter((block) => parentOf(program, block) === undefined));
  const family = familyOf(program, top);
  const staying = program.filter((block) => !family.includes(block));
  const isRestyled = random.chance(0.4);
  const arriving = family.map((block): Block => {
    if (!isRestyled || block !== top) return block;
    const members = block.members.map((member) => ({ ...member, tier: 1 + random.below(3) }));
    return { ...block, label: composer.newLabel(), members, form: block.form === 'single' ? 'set' : 'map' };
  });
  const order = random.chance(0.5) ? ['new', 'old'] : ['old', 'new'];
  const isDeclared = random.chance(0.5);
  const config = isDeclared ? { 'safeorder.yaml': 'version: 1\nsame_place: [[old, new]]\n' } : {};
  const remarks = [isRestyled && 'restyled', isDeclared && 'declared one place', `${order[0]} first`].filter(Boolean);
  return {
    title: `across states: ${name}, ${family.map(({ kind }) => kind).join(' with ')} moved (${remarks.join(', ')})`,
    engine,
    world: service.world,
    before: { ...config, ...filesOf(service, { old: program, new: [] }) },
    after: { ...config, ...filesOf(service, { old: staying, new: arriving }) },
    workflow: workflowOf(order),
  };
}
