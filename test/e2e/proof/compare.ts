/** Holds the order that safeorder derives against what a real engine does with one pair of configurations. */
import type { Change, Operation } from '../../../src/core/change.js';
import { parseApplyGraph } from '../../../src/engines/terraform/apply-graph.js';
import { PlanJson } from '../../../src/engines/terraform/plan-json.js';
import { changeFromJson, changeOf } from '../../../src/engines/terraform/read.js';
import { evidenceIn, parseSnapshot, type Snapshot } from '../../../src/engines/terraform/state.js';
import type { Choices } from '../../proof/choices.js';
import type { Files, Project } from '../../support/terraform-project.js';

type Arcs<T> = readonly { from: T; to: T }[];

function ancestry<T>(arcs: Arcs<T>) {
  const known = new Map<T, Set<T>>();
  return (node: T) => {
    if (!known.has(node)) {
      const reached = new Set([node]);
      for (const each of reached) for (const { from, to } of arcs) if (to === each) reached.add(from);
      known.set(node, reached);
    }
    return known.get(node) as Set<T>;
  };
}

const words = ({ verb, resource }: Operation) => `${verb} ${resource.address}`;

/** Reads `graph -plan` without safeorder's parser. */
function waitsInGraph(dot: string) {
  const plain = (name: string) => name.replaceAll('\\"', '"').replace(/ \(destroy deposed \w+\)$/, ' (destroy)');
  const arcs = [...dot.matchAll(/"\[root\] (.*)" -> "\[root\] (.*)"/g)].map(([, to = '', from = '']) => ({
    from: plain(from),
    to: plain(to),
  }));
  const ancestors = ancestry(arcs);
  const nodeOf = ({ verb, resource }: Operation) => resource.address + (verb === 'delete' ? ' (destroy)' : '');
  return (first: Operation, then: Operation) => ancestors(nodeOf(then)).has(nodeOf(first));
}

function pairsOf(change: Change) {
  const ancestors = ancestry(change.order().edges.filter(({ kind }) => kind !== 'targeting'));
  return change.operations.flatMap((first, from) =>
    change.operations.flatMap((then, to) =>
      from === to ? [] : { first, then, believed: ancestors(to).has(from), text: `${words(first)} -> ${words(then)}` },
    ),
  );
}

function recordedDependencies(state: string) {
  const recorded = new Map<string, string>();
  for (const { module, type, name, instances } of JSON.parse(state).resources) {
    for (const { index_key: key, dependencies = [] } of instances) {
      const address = `${module ? `${module}.` : ''}${type}.${name}${key === undefined ? '' : JSON.stringify([key])}`;
      recorded.set(address, dependencies.join());
    }
  }
  return recorded;
}

/** Leaves `after` in place over the state of `before`. False if the engine itself finds a cycle in the change. */
export async function prepare(project: Project, { before, after }: Record<'before' | 'after', Files>) {
  await project.write(before);
  await project.must('init');
  await project.must('apply', '-auto-approve');
  await project.write(after);
  await project.must('get');
  const { exitCode, all } = await project.plain(['plan', '-no-color', '-out=../plan']);
  if (exitCode !== 0 && !all.includes('Error: Cycle')) throw new Error(all);
  return exitCode === 0;
}

export async function compare(project: Project, { shuffle }: Choices) {
  const faults: string[] = [];
  const counts = {
    pairs: 0,
    ordered: 0,
    hidden: 0,
    unseen: 0,
    targets: 0,
    dragged: 0,
    turned: 0,
    moves: 0,
    unsettled: 0,
  };
  const hasTriggers = Object.values(project.files()).join().includes('replace_triggered_by');
  const show = async (file: string) => JSON.parse(await project.must('show', '-json', file));
  const json = await show('../plan');
  const dot = await project.must('graph', '-plan=../plan');
  const waits = waitsInGraph(dot);

  const plan = new PlanJson(json);
  const evidence = evidenceIn(parseSnapshot(await project.readState()) as Snapshot, plan);
  const derived = evidence.createFirst?.size ? changeOf(plan, evidence) : changeFromJson(json);
  const exact = changeOf(plan, { ...evidence, graph: parseApplyGraph(dot) });
  const staged = { ...exact, order: exact.order().inStages ?? exact.order };

  for (const { first, then, believed, text } of pairsOf(derived)) {
    const real = waits(first, then);
    counts.pairs++;
    if (real) counts.ordered++;
    if (believed && !real) faults.push(`JSON invents: ${text}`);
    if (believed || !real) continue;
    if (derived.order().mayHide?.(first, then)) counts.hidden++;
    // The JSON has no trace of `replace_triggered_by`.
    else if (hasTriggers) counts.unseen++;
    else faults.push(`JSON misses: ${text}`);
  }
  for (const { first, then, believed, text } of pairsOf(exact)) {
    if (believed !== waits(first, then)) faults.push(`exact ${believed ? 'invents' : 'misses'}: ${text}`);
  }

  // As a staged run does: commit the moves, then plan each stage with targets and without a refresh.
  if (plan.changes.some((each) => each.previous_address)) {
    const { exitCode, all } = await project.plain(['apply', '-no-color', '-refresh-only', '-auto-approve']);
    // The engine cannot refresh alone while an expression names an instance that it has yet to create.
    if (exitCode !== 0)
      return { faults: /Invalid index|Unsupported attribute/.test(all) ? faults : [...faults, all], counts };
  }
  const dragged = ancestry(staged.order().edges);
  const nodes = [...exact.operations.keys()];
  const operationAt = (node: number) => exact.operations[node] as Operation;
  for (const stage of [
    ...shuffle(nodes)
      .slice(0, 2)
      .map((node) => [node]),
    nodes,
  ]) {
    const foreseen = nodes.filter((node) => stage.some((own) => dragged(own).has(node))).map(operationAt);
    const targets = (stage === nodes ? [] : foreseen).map(({ resource }) => `-target=${resource.address}`);
    const { exitCode, all } = await project.plain(['plan', '-no-color', '-refresh=false', '-out=../stage', ...targets]);
    if (exitCode !== 0) {
      faults.push(`stage fails: ${targets.join(' ')}: ${all}`);
      continue;
    }
    const stageJson = await show('../stage');
    const taken = changeFromJson(stageJson).operations.map(words);
    counts.targets++;
    counts.dragged += taken.length - stage.length;
    for (const each of taken) {
      if (!foreseen.map(words).includes(each)) faults.push(`target drags: ${each} with ${targets.join(' ')}`);
    }
    const turned = exact.resources.filter(({ address }) => {
      const [whole, own] = [plan, new PlanJson(stageJson)].map((each) => each.changeAt(address)?.change.actions);
      return whole?.length === 2 && own?.length === 2 && whole[0] !== own[0];
    });
    for (const resource of turned) {
      counts.turned++;
      if (stage === nodes || !staged.order().mayTurnAround?.(resource))
        faults.push(`stage turns around: ${resource.address}`);
    }
    if (turned.length > 0) continue;
    const waitsInStage = waitsInGraph(await project.must('graph', '-plan=../stage'));
    for (const { first, then, believed, text } of pairsOf(staged)) {
      if (believed && taken.includes(words(first)) && taken.includes(words(then)) && !waitsInStage(first, then))
        faults.push(`stage loses: ${text} with ${targets.length} targets`);
    }
  }

  const [doomed] = shuffle(exact.operations.filter(({ verb }) => verb === 'delete'));
  if (doomed !== undefined) {
    const before = recordedDependencies(await project.readState());
    await project.must('state', 'mv', doomed.resource.address, exact.parkingAddress(doomed.resource, 1));
    const after = recordedDependencies(await project.readState());
    const isUnsettled = exact.order().unsettledBy?.([doomed.resource.address]);
    counts.moves++;
    for (const resource of exact.resources) {
      const { address } = resource;
      if (!after.has(address) || after.get(address) === before.get(address) || resource.action === 'keep') continue;
      counts.unsettled++;
      if (!isUnsettled?.(resource)) faults.push(`move unsettles: ${address} by ${doomed.resource.address}`);
    }
  }
  return { faults, counts };
}
