import { SafeorderError } from '../../core/errors.js';
import { fieldOf, isObject, type JsonObject, listOf, objectOf, stringsOf } from '../json.js';
import { type ResourceState, resourceStateOf } from './state.js';
import { isUrn, ROOT_TYPE } from './urn.js';

export interface PreviewStep {
  readonly op: string;
  readonly urn: string;
  readonly old: ResourceState | undefined;
  readonly goal: ResourceState | undefined;
  /** The top-level properties that the provider says differ. Empty when it does not say. */
  readonly changed: readonly string[];
  readonly replaceReasons: readonly string[];
}

/** The output of `pulumi preview --json`. */
export interface Digest {
  /** In one of the orders that the engine may take, without those of a refresh. */
  readonly steps: readonly PreviewStep[];
  /** The user or the project asked for a refresh, as opposed to a provider that wants one for its own resources. */
  readonly refreshed: boolean;
  /** The URNs whose objects a refresh found gone. */
  readonly vanished: ReadonlySet<string>;
  readonly config: JsonObject;
}

/** For each kind of step, the sides that it must have. */
const SIDES = new Map<string, readonly ('old' | 'goal')[]>([
  ['same', []],
  ['create', ['goal']],
  ['update', ['old', 'goal']],
  ['delete', ['old']],
  ['replace', ['old', 'goal']],
  ['create-replacement', ['old', 'goal']],
  ['delete-replaced', ['old']],
  ['read', ['goal']],
  ['read-replacement', ['old', 'goal']],
  ['discard', ['old']],
  ['discard-replaced', ['old']],
  ['remove-pending-replace', ['old']],
  ['import', ['goal']],
  ['import-replacement', ['old', 'goal']],
  ['refresh', []],
]);
/** The engine's bookkeeping, which changes nothing. */
const IGNORED = new Set(['diff', 'extend-parameterize']);

const AGAIN = 'Save a whole one with `pulumi preview --json --show-sames --show-replacement-steps > preview.json`.';

export function diagnosticErrorsOf(json: unknown): { text: string; address?: string }[] {
  return listOf(fieldOf(json, 'diagnostics'))
    .map(objectOf)
    .filter(({ severity }) => severity === 'error')
    .map(({ message, urn }) => ({
      text: typeof message === 'string' ? message.trim() : 'error',
      ...(isUrn(urn) && { address: urn }),
    }));
}

/** A detailed diff's keys are paths, such as `rules[0].name` or `["a.b"].c`. */
function topLevelOf(path: string): string {
  return /^\["((?:[^"\\]|\\.)*)"\]/.exec(path)?.[1] ?? path.split(/[.[]/, 1)[0] ?? path;
}

function stepOf(raw: unknown, index: number): PreviewStep {
  const { op, urn, oldState, newState, diffReasons, replaceReasons, detailedDiff } = objectOf(raw);
  if (typeof op !== 'string' || !isUrn(urn)) {
    throw new SafeorderError(`Step ${index + 1} of the preview has no operation or no URN.`, AGAIN);
  }
  const reasons = stringsOf(replaceReasons);
  const step = {
    op,
    urn,
    old: resourceStateOf(oldState),
    goal: resourceStateOf(newState),
    changed: [...stringsOf(diffReasons), ...reasons, ...Object.keys(objectOf(detailedDiff)).map(topLevelOf)],
    replaceReasons: reasons,
  };
  const sides = IGNORED.has(op) ? [] : SIDES.get(op);
  if (sides === undefined) {
    throw new SafeorderError(
      `Step ${index + 1} of the preview is a ${JSON.stringify(op)}, which safeorder does not know.`,
      'Use a newer safeorder, or apply this change with Pulumi itself.',
    );
  }
  if (sides.some((side) => step[side] === undefined)) {
    throw new SafeorderError(`Step ${index + 1} of the preview (${op}) lacks the resource's state.`, AGAIN);
  }
  return step;
}

export function digestOf(json: unknown): Digest {
  const errors = diagnosticErrorsOf(json);
  if (errors.length > 0) {
    throw new SafeorderError(
      'The preview failed, so it shows only a part of the change.',
      'Mend what Pulumi reports, then preview again.',
      errors.map((error) => error.text).join('\n\n'),
    );
  }
  const rawSteps = fieldOf(json, 'steps') ?? [];
  if (!isObject(json) || !Array.isArray(rawSteps)) throw new SafeorderError('This is not a Pulumi preview.', AGAIN);
  if (!isObject(json.changeSummary) || json.maybeCorrupt === true) {
    throw new SafeorderError('The preview has no summary, so it did not run to its end.', AGAIN);
  }
  const all = rawSteps.map(stepOf);
  // What a refresh finds is written as an update or a delete. Those stand before the program's first step, the stack's.
  const refreshes = all.some((step) => step.op === 'refresh');
  const start = refreshes ? all.findIndex((step) => step.op !== 'refresh' && step.goal?.type === ROOT_TYPE) : 0;
  const found = all.slice(0, Math.max(0, start));
  const steps = all.slice(found.length).filter((step) => step.op !== 'refresh' && !IGNORED.has(step.op));
  for (const op of ['create', 'update', 'replace', 'delete']) {
    const promised = json.changeSummary[op];
    if (typeof promised === 'number' && all.filter((step) => step.op === op).length < promised && !refreshes) {
      throw new SafeorderError(`The preview's summary counts ${promised} to ${op}, but it lists fewer.`, AGAIN);
    }
  }
  return {
    steps,
    refreshed: all.some((step) => step.op === 'refresh' && step.old?.raw.refreshBeforeUpdate !== true),
    vanished: new Set(found.filter((step) => step.op === 'delete').map((step) => step.urn)),
    config: objectOf(json.config),
  };
}
