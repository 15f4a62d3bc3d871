/** Writes what `pulumi preview --json` and `pulumi stack export` print for a small stack. */
import { mapLeaves } from '../support/plan-builder.js';

type Inputs = Record<string, unknown>;

/** In inputs, "=name.property" is an output of another resource. Resources stand after those that they refer to. */
export interface ResourceSketch {
  readonly type: string;
  /** The inputs in the state. Absent for a new resource. */
  readonly old?: Inputs;
  /** The inputs in the program. Absent for a resource that it has dropped. */
  readonly now?: Inputs;
  /** Its change cannot be made in place. */
  readonly replace?: 'create first' | 'delete first';
  /** The logical name, where it is not the key. */
  readonly name?: string;
  /** The keys of its explicit dependencies. */
  readonly dependsOn?: readonly string[];
  /** The key of its parent. */
  readonly parent?: string;
  /** The keys of its provider before and after the change. */
  readonly providers?: Record<Side, string>;
}

export type StackSketch = Record<string, ResourceSketch>;
type Side = 'old' | 'now';

const UNKNOWN = '04da6b54-80e4-46f7-96ec-b56ff0331ba9';
const ARN = 'arn:aws:service:eu-west-1:111111111111';
const PREFIX = 'urn:pulumi:dev::shop::';
const ROOT = { urn: `${PREFIX}pulumi:pulumi:Stack::shop-dev`, custom: false, type: 'pulumi:pulumi:Stack' };

export function buildStack(sketch: StackSketch) {
  const at = (key: string): ResourceSketch => {
    const resource = sketch[key];
    if (resource === undefined) throw new Error(`The sketch has no ${key}.`);
    return resource;
  };
  const typePath = ({ parent, type }: ResourceSketch): string => (parent ? `${typePath(at(parent))}$${type}` : type);
  const urnOf = (key: string) => `${PREFIX}${typePath(at(key))}::${at(key).name ?? key}`;
  const isNew = (key: string, side: Side) => side === 'now' && (!at(key).old || at(key).replace !== undefined);
  const given = (key: string, side: Side, property: string) =>
    isNew(key, side) ? UNKNOWN : property === 'arn' ? `${ARN}:${key}` : `${property}-of-${key}`;
  const defaultProvider = (type: string) => {
    const provider = `pulumi:providers:${type.split(':')[0]}`;
    const inputs = type.startsWith('aws:') ? { region: 'eu-west-1' } : {};
    return { urn: `${PREFIX}${provider}::default`, custom: true, id: 'default-id', type: provider, inputs };
  };

  function stateOf(key: string, side: Side) {
    const { type, parent, providers, dependsOn = [], [side]: written = {} } = at(key);
    const inputs: Inputs = {};
    const propertyDependencies: Record<string, string[]> = {};
    for (const [name, value] of Object.entries(written)) {
      const urns: string[] = (propertyDependencies[name] = []);
      inputs[name] = mapLeaves(value, (leaf) => {
        const [, other, property = ''] = /^=([\w-]+)\.(\w+)$/.exec(String(leaf)) ?? [];
        if (other === undefined) return leaf;
        urns.push(urnOf(other));
        return at(other)[side]?.[property] ?? given(other, side, property);
      });
    }
    const provider = providers
      ? `${urnOf(providers[side])}::${given(providers[side], side, 'id')}`
      : `${defaultProvider(type).urn}::default-id`;
    return {
      urn: urnOf(key),
      custom: true,
      ...(!isNew(key, side) && { id: given(key, side, 'id') }),
      type,
      inputs,
      outputs: { arn: given(key, side, 'arn'), id: isNew(key, side) ? '' : given(key, side, 'id'), ...inputs },
      parent: parent ? urnOf(parent) : ROOT.urn,
      dependencies: [...new Set([...Object.values(propertyDependencies).flat(), ...dependsOn.map(urnOf)])],
      ...(!type.startsWith('pulumi:providers:') && { provider }),
      propertyDependencies,
    };
  }

  /** A plain preview leaves out what does not change. */
  function stepsOf(key: string): { op: string; [field: string]: unknown }[] {
    const { old, replace } = at(key);
    const newState = stateOf(key, 'now');
    const step = { urn: newState.urn, provider: newState.provider, newState };
    if (!old) return [{ op: 'create', ...step }];
    const oldState = stateOf(key, 'old');
    const differs = (name: string) => JSON.stringify(oldState.inputs[name]) !== JSON.stringify(newState.inputs[name]);
    const diffReasons = Object.keys(newState.inputs).filter(differs);
    if (oldState.provider !== newState.provider) diffReasons.push('provider');
    if (!replace) return diffReasons.length > 0 ? [{ op: 'update', ...step, oldState, diffReasons }] : [];
    const mark = replace === 'create first' ? { delete: true } : { pendingReplacement: true };
    return [{ op: 'replace', ...step, oldState: { ...oldState, ...mark }, diffReasons, replaceReasons: diffReasons }];
  }

  const keys = Object.keys(sketch);
  const stored = keys.filter((key) => at(key).old);
  const deletes = stored.filter((key) => !at(key).now).reverse();
  const steps = [
    { op: 'same', urn: ROOT.urn, oldState: ROOT, newState: ROOT },
    ...keys.filter((key) => at(key).now).flatMap(stepsOf),
    ...deletes.map((key) => ({ op: 'delete', urn: urnOf(key), oldState: stateOf(key, 'old') })),
  ];
  const types = keys.map((key) => at(key).type).filter((type) => !type.startsWith('pulumi:'));
  const defaults = new Map(types.map(defaultProvider).map((provider) => [provider.urn, provider]));
  const resources = [ROOT, ...defaults.values(), ...stored.map((key) => stateOf(key, 'old'))];
  const changeSummary: Record<string, number> = {};
  for (const { op } of steps) changeSummary[op] = (changeSummary[op] ?? 0) + 1;
  return { preview: { steps, changeSummary }, state: { version: 3, deployment: { resources } } };
}
