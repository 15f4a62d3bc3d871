/** Runs one trial: a fresh apply of the new program, then safeorder and the plain engine from the same start. */
import { readdir, rm } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { KILL, tripwire } from '../e2e/recovery/tripwire.js';
import { engineEnv } from '../support/engine-env.js';
import { createProject, type Files, type Project, readFiles } from '../support/terraform-project.js';
import { tool } from '../support/tools.js';
import { type Attempt, type Ending, endingOf, faultsOf, judge, type Judgement } from './judge.js';
import type { Observation, Output, Trial, Workflow, World } from './trial.js';
import { ONE_ROOT } from './workflow.js';

export interface Report extends Judgement {
  readonly trial: Trial;
  readonly attempt: Attempt;
  readonly plain: Ending;
  readonly killed: boolean;
}

/** The plain engine may win a race that it can also lose, so it gets these further runs before safeorder is called worse. */
const FURTHER_PLAIN_RUNS = [['-parallelism=1'], [], [], ['-parallelism=2'], [], []];

const isRefusal = ({ exitCode, all }: Output) =>
  exitCode === 1 && /nothing\s+was\s+changed|no\s+safe\s+schedule/i.test(all);
const statesIn = ({ folder }: Project) => readFiles(folder, /(?<!terraform\.tfstate)$|(^|\/)\.terraform\//);

class TrialRun {
  private readonly workflow: Workflow;
  private fresh: Observation = {};
  private start: Observation = {};
  private killed = false;

  constructor(
    private readonly trial: Trial,
    private readonly world: World,
    private readonly project: Project,
  ) {
    this.workflow = { ...ONE_ROOT, ...trial.workflow };
  }

  async report(): Promise<Report> {
    const { trial } = this;
    await this.create(trial.fresh ?? trial.after);
    this.fresh = await this.world.observe();
    const attempt = await this.attempt();
    const isDoubted = faultsOf(attempt.ending).length > 0;
    let plain = await this.plain([], isDoubted);
    for (const flags of FURTHER_PLAIN_RUNS) {
      if (judge(attempt, plain).verdict !== 'worse') break;
      const again = await this.plain(flags, isDoubted);
      if (judge(attempt, again).verdict !== 'worse') plain = again;
    }
    return { ...judge(attempt, plain), trial, attempt, plain, killed: this.killed };
  }

  private async create(files: Files): Promise<void> {
    const { project } = this;
    Object.assign(project.env, await this.world.reset(), this.trial.env);
    await rm(project.env.SAFEORDER_HOME, { recursive: true, force: true });
    for (const name of await readdir(project.folder))
      if (!name.startsWith('.terraform')) await rm(join(project.folder, name), { recursive: true });
    await this.workflow.create(project, files);
  }

  private async goToStart(): Promise<void> {
    await this.create(this.trial.before);
    await this.world.mark();
    this.start = await this.world.observe();
    await this.workflow.edit(this.project, this.trial.after);
  }

  /** With `replan`, a run that looks right must also leave an empty plan, which shows that nothing is unmanaged. */
  private async endingOf(output: Output, replan: boolean): Promise<Ending> {
    const ending = endingOf(output, [this.start, await this.world.observe(), this.fresh], this.trial);
    const looksRight = ending.exitCode === 0 && ending.differences.length === 0;
    const pending = replan && looksRight ? await this.workflow.pending(this.project) : undefined;
    return pending === undefined
      ? ending
      : { ...ending, all: `${ending.all}\n${pending}`, differences: ['a new plan is not empty'] };
  }

  private async plain(flags: readonly string[], replan: boolean): Promise<Ending> {
    await this.goToStart();
    return this.endingOf(await this.workflow.plain(this.project, [...(this.trial.flags ?? []), ...flags]), replan);
  }

  private async safeorder(flags: readonly string[]): Promise<Output> {
    const { project, trial, workflow } = this;
    const run = () => workflow.safeorder(project, [...(trial.flags ?? []), ...flags]);
    if (trial.kill === undefined || this.killed) return run();
    const wire = await tripwire(dirname(project.folder), await tool(trial.engine));
    wire.arm({ ...trial.kill, run: KILL });
    const { PATH } = project.env;
    project.env.PATH = [dirname(wire.program), PATH].join(delimiter);
    const first = await run().finally(() => (project.env.PATH = PATH));
    if (wire.writes() < trial.kill.write) return first;
    this.killed = true;
    await wire.engineGone();
    const second = await run();
    return { exitCode: second.exitCode, all: `${first.all}\n--- killed, and run again ---\n${second.all}` };
  }

  private async attempt(): Promise<Attempt> {
    await this.goToStart();
    const states = statesIn(this.project);
    const output = await this.safeorder([]);
    const ending = await this.endingOf(output, true);
    // After a kill, part of the change is made, and a refusal is a run that cannot be finished.
    if (!isRefusal(output) || this.killed) return { ending };
    const hasChanged = async () =>
      !isDeepStrictEqual([states, this.start], [statesIn(this.project), await this.world.observe()]);
    const flags: string[] = [];
    let [last, changed] = [output, await hasChanged()];
    // What an import costs shows only once it is asked for, so one refusal may lead to another.
    for (let advised; (advised = this.workflow.advisedFlags(last.all)).some((flag) => !flags.includes(flag));) {
      flags.push(...advised);
      last = await this.safeorder(flags);
      if (!isRefusal(last) || this.killed) break;
      changed ||= await hasChanged();
    }
    const followed = flags.length === 0 ? undefined : await this.endingOf(last, true);
    return { ending, refusal: { changed, flags, followed } };
  }
}

/** Lends each trial services that no other is using, and starts them when none are free. */
export function trialRunner() {
  const idle = new Map<Trial['world'], World[]>();
  const started: World[] = [];
  return {
    async run(trial: Trial): Promise<Report> {
      if (!idle.has(trial.world)) idle.set(trial.world, []);
      const world = idle.get(trial.world)?.pop() ?? (await trial.world());
      if (!started.includes(world)) started.push(world);
      const project = await createProject(trial.engine, await engineEnv(trial.engine, world.providers), {
        recorded: false,
      });
      try {
        return await new TrialRun(trial, world, project).report();
      } finally {
        await project.remove();
        idle.get(trial.world)?.push(world);
      }
    },
    stop: () => Promise.all(started.map((world) => world.stop())),
  };
}
