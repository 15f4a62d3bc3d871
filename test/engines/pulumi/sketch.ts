/** Writes small previews in Pulumi's own format, and asks questions of a change's order. */
import { readFileSync } from 'node:fs';
import type { Change } from '../../../src/core/change.js';
import { digestOf } from '../../../src/engines/pulumi/digest.js';
import { previewOf } from '../../../src/engines/pulumi/read.js';
import { stackStateOf } from '../../../src/engines/pulumi/state.js';
import { versionOf } from '../../../src/engines/pulumi/version.js';

export const UNKNOWN_TEXT = '04da6b54-80e4-46f7-96ec-b56ff0331ba9';
export const OLD = versionOf('v3.125.0');
export const NEW = versionOf('v3.260.0');
const THING = 'test:index:Thing';

export const urn = (name: string, type = THING) => `urn:pulumi:dev::shop::${type}::${name}`;

type State = { urn: string; type: string; [field: string]: unknown };

/** `uses` gives each property's dependencies. */
export function resource(name: string, { type = THING, uses = {}, ...rest }: Record<string, unknown> = {}): State {
  const propertyDependencies = uses as Record<string, string[]>;
  const dependencies = Object.values(propertyDependencies).flat();
  const own = { urn: urn(name, type as string), type: type as string, custom: true, id: `${name}-id` };
  return { ...own, dependencies, propertyDependencies, outputs: rest.inputs, ...rest };
}

const step = (op: string, oldState?: State, newState?: State, more = {}) => ({
  op,
  urn: (newState ?? oldState)?.urn,
  oldState,
  newState,
  ...more,
});

export const same = (old: State, goal = old) => [step('same', old, goal)];
export const create = (goal: State) => [step('create', undefined, goal)];
export const update = (old: State, goal = old, diffReasons = ['value']) => [step('update', old, goal, { diffReasons })];
export const remove = (old: State) => [step('delete', old)];
export const replace = (old: State, goal = old, replaceReasons = ['value']) => [
  step('create-replacement', old, goal, { replaceReasons }),
  step('replace', { ...old, delete: true }, goal, { replaceReasons }),
  step('delete-replaced', { ...old, delete: true }),
];

type Steps = ReturnType<typeof same>[];

export const previewJson = (steps: Steps, more = {}) => ({ steps: steps.flat(), changeSummary: {}, ...more });
export const stateJson = (resources: unknown[]) => ({ version: 3, deployment: { resources } });

/** The state holds the old side of each step, in the order given. */
export function sketch(steps: Steps, version = NEW, more = {}) {
  const state = stackStateOf(stateJson(steps.flatMap(([first]) => first?.oldState ?? [])));
  return { state, ...previewOf(digestOf(previewJson(steps, more)), state, version) };
}

/** What Pulumi 3.125 printed for programs run against the test plugin: a plain preview, a whole one, and the state. */
export function recorded(name: string) {
  return JSON.parse(readFileSync(new URL(`recorded/${name}.json`, import.meta.url), 'utf8'));
}

const nameIn = (address: string) => address.replace(/.*::/, '').replace(/#.*/, '#pending');

export const actionsOf = (change: Change) =>
  Object.fromEntries(change.resources.map(({ address, action }) => [nameIn(address), action]));

export function named(change: Change, name: string) {
  const found = change.resources.find(({ address }) => nameIn(address) === name);
  if (found === undefined) throw new Error(`No resource is named ${name}.`);
  return found;
}

/** Operations are written as "delete web". */
export function orderIn(change: Change) {
  const nodeOf = (words: string) => {
    const node = change.operations.findIndex(({ verb, resource }) => `${verb} ${nameIn(resource.address)}` === words);
    if (node < 0) throw new Error(`There is no operation "${words}".`);
    return node;
  };
  const leads = (first: string, then: string, withTargeting: boolean, parked: string[]) => {
    const lifted = new Set(parked.map((name) => nodeOf(`delete ${name}`)));
    const edges = change
      .order()
      .edges.filter(({ from, to, kind }) => kind === 'dependency' || (!lifted.has(from) && !lifted.has(to)))
      .filter(({ kind }) => withTargeting || kind !== 'targeting');
    const reached = new Set([nodeOf(first)]);
    for (const node of reached) for (const { from, to } of edges) if (from === node) reached.add(to);
    return reached.has(nodeOf(then));
  };
  return {
    /** The engine finishes `first` before it starts `then`. */
    waits: (first: string, then: string, ...parked: string[]) => leads(first, then, false, parked),
    /** `first` cannot be in a later stage than `then`. */
    noLater: (first: string, then: string, ...parked: string[]) => leads(first, then, true, parked),
  };
}
