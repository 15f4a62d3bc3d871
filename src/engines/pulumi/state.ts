import { SafeorderError } from '../../core/errors.js';
import { fieldOf, isObject, type JsonObject, listOf, objectOf, stringsOf } from '../json.js';
import { isUrn, PROVIDER_PREFIX, providerUrnOf } from './urn.js';

/** One resource as Pulumi writes it: in a stack's export, and on either side of a preview's step. */
export interface ResourceState {
  readonly urn: string;
  readonly type: string;
  readonly id: string | undefined;
  /** The id by which the program imports it, which need not have the form of `id`. */
  readonly importId: string | undefined;
  /** A provider creates and deletes a remote object for it: it is no component, provider, view or mere read. */
  readonly managed: boolean;
  readonly inputs: JsonObject;
  readonly outputs: JsonObject;
  readonly provider: string | undefined;
  readonly propertyDependencies: JsonObject;
  readonly deletedWith: string | undefined;
  readonly protect: boolean;
  readonly retainOnDelete: boolean;
  /** Replaced already, and yet to be deleted. */
  readonly delete: boolean;
  /** Deleted already, and yet to be replaced. */
  readonly pendingReplacement: boolean;
  readonly raw: JsonObject;
}

export interface StackState {
  /** Every entry stands after those it depends on. */
  readonly resources: readonly ResourceState[];
  /** Calls to a provider that a killed update never saw return. */
  readonly pendingOperations: number;
  readonly secretsProvider: string | undefined;
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value !== '' ? value : undefined);

export function resourceStateOf(raw: unknown): ResourceState | undefined {
  if (!isObject(raw) || !isUrn(raw.urn) || typeof raw.type !== 'string') return undefined;
  return {
    urn: raw.urn,
    type: raw.type,
    id: textOf(raw.id),
    importId: textOf(raw.importID),
    managed: raw.custom === true && raw.external !== true && !raw.viewOf && !raw.type.startsWith(PROVIDER_PREFIX),
    inputs: objectOf(raw.inputs),
    outputs: objectOf(raw.outputs),
    provider: textOf(raw.provider),
    propertyDependencies: objectOf(raw.propertyDependencies),
    deletedWith: textOf(raw.deletedWith),
    protect: raw.protect === true,
    retainOnDelete: raw.retainOnDelete === true,
    delete: raw.delete === true,
    pendingReplacement: raw.pendingReplacement === true,
    raw,
  };
}

/** The URNs whose outputs flow into its inputs. */
export function inputDependenciesOf(state: ResourceState): string[] {
  return Object.values(state.propertyDependencies).flatMap(stringsOf);
}

/** Every URN that it waits for, and that must stay in the state for as long as it does. */
export function dependenciesOf(state: ResourceState): ReadonlySet<string> {
  const { dependencies, parent, replaceWith } = state.raw;
  return new Set([
    ...stringsOf(dependencies),
    ...inputDependenciesOf(state),
    ...stringsOf(replaceWith),
    ...stringsOf([parent, state.deletedWith, state.provider && providerUrnOf(state.provider)]),
  ]);
}

/** Reads the output of `pulumi stack export`. */
export function stackStateOf(json: unknown): StackState {
  const refuse = (cause: string): SafeorderError =>
    new SafeorderError(cause, 'Save the state with `pulumi stack export > state.json`.');
  const version = fieldOf(json, 'version');
  const deployment = fieldOf(json, 'deployment');
  if (typeof version !== 'number' || deployment === undefined) throw refuse('The state is not the export of a stack.');
  if (version < 3 || version > 4) throw refuse(`The state has format ${version}; safeorder reads formats 3 and 4.`);
  const resources = listOf(fieldOf(deployment, 'resources')).map((raw, index) => {
    const state = resourceStateOf(raw);
    if (state === undefined) throw refuse(`Resource ${index + 1} of the state has no URN or no type.`);
    return state;
  });
  return {
    resources,
    pendingOperations: listOf(fieldOf(deployment, 'pending_operations')).length,
    secretsProvider: textOf(fieldOf(fieldOf(deployment, 'secrets_providers'), 'type')),
  };
}
