import { createHash } from 'node:crypto';
import type { Action } from '../../core/change.js';
import { groupBy } from '../../core/graph.js';
import { Autonaming } from './autonaming.js';
import type { Digest, PreviewStep } from './digest.js';
import type { ResourceState, StackState } from './state.js';

/** What becomes of one entry of the state or one resource of the program. Components and providers are entries too. */
export interface Entry {
  /** The URN, with a suffix for a pending delete, which shares its URN with its successor. */
  readonly address: string;
  /** The program's URN. With an alias, the state's is another. */
  readonly urn: string;
  readonly type: string;
  readonly managed: boolean;
  readonly action: Action;
  readonly old?: ResourceState | undefined;
  /** Absent when the program has dropped it, or the preview does not show it. */
  readonly goal?: ResourceState | undefined;
  /** The step that says how it differs. */
  readonly step?: PreviewStep;
  /** The old object goes while the program runs, not among the deletes at the end. */
  readonly deletedEarly?: boolean;
  readonly pendingDelete?: boolean;
  /** The update imports it. Newer engines may update it straight afterwards. */
  readonly importing?: { readonly id: string | undefined };
  /** Its place in the state. */
  readonly position?: number | undefined;
  /** How the stack names an object that the program leaves unnamed. */
  readonly autonaming: Autonaming;
}

type PartialEntry = Omit<Entry, 'importing' | 'address' | 'type' | 'managed' | 'position' | 'autonaming'>;

const MAKERS = new Set(['create-replacement', 'import-replacement', 'read-replacement']);

export function isDoomed(entry: Entry): boolean {
  return entry.action === 'delete' || entry.action === 'forget';
}

export function isAliased(entry: Entry): boolean {
  return entry.old !== undefined && entry.old.urn !== entry.urn;
}

/** Whether the preview was made with `--show-replacement-steps`, as far as its steps tell. */
export function showsReplacementSteps(digest: Digest): boolean {
  return digest.steps.some((step) => MAKERS.has(step.op) || step.op === 'delete-replaced');
}

function removal(old: ResourceState, more: Partial<PartialEntry> = {}): PartialEntry {
  return { urn: old.urn, action: old.retainOnDelete ? 'forget' : 'delete', old, ...more };
}

function draftsFromSteps(
  digest: Digest,
  stored: ReadonlyMap<string, ResourceState>,
  halvesShown: boolean,
): PartialEntry[] {
  const { steps } = digest;
  const indexOf = new Map(steps.map((step, index) => [step, index]));
  const makers = new Map(steps.filter((step) => MAKERS.has(step.op)).map((step) => [step.urn, step]));
  const oldHalves = groupBy(steps, (step) => (step.op === 'delete-replaced' ? step.urn : undefined));
  const claimed = new Set<PreviewStep>();

  const replacement = (step: PreviewStep, old: ResourceState, goal: ResourceState): PartialEntry => {
    const { urn } = step;
    const maker = makers.get(urn);
    // The new object exists already. The old one's delete is left unclaimed, and so becomes an entry of its own.
    if (maker !== undefined && maker.op !== 'create-replacement') return { urn, action: 'keep', goal, step };
    const half = oldHalves.get(old.urn)?.find((other) => other.old?.id === old.id && !claimed.has(other));
    if (half !== undefined) claimed.add(half);
    const goneAlready = stored.get(old.urn)?.pendingReplacement ?? (halvesShown && !half && old.pendingReplacement);
    if (goneAlready || old.raw.external === true) return { urn, action: 'create', goal, step };
    // Creating the new object first marks the old one for deletion, which shows even when the halves do not.
    const deletedEarly = half && maker ? (indexOf.get(half) ?? 0) < (indexOf.get(maker) ?? 0) : !old.delete;
    return { urn, action: 'replace', old, goal, step, deletedEarly };
  };

  const drafts = new Map<string, PartialEntry>();
  for (const step of steps) {
    const { op, urn, old, goal } = step;
    if (op === 'replace' && old && goal) drafts.set(urn, replacement(step, old, goal));
    else if (op === 'create') drafts.set(urn, { urn, action: 'create', goal, step });
    else if (op === 'update') drafts.set(urn, { urn, action: 'update', old, goal, step });
    else if (op === 'import' || op === 'read') drafts.set(urn, { urn, action: 'keep', goal, step });
    // A create that `--target` skips is listed as unchanged, with no id.
    else if (op === 'same' && old && (old.id !== undefined || !old.managed)) {
      drafts.set(urn, { urn, action: 'keep', old, goal, step });
    }
  }

  const pending: PartialEntry[] = [];
  for (const step of steps) {
    const { op, urn, old } = step;
    if (old === undefined || claimed.has(step)) continue;
    if (op !== 'delete' && op !== 'discard' && op !== 'delete-replaced') continue;
    if (old.delete) pending.push(removal(old, { pendingDelete: true }));
    else if (op === 'delete-replaced') drafts.set(urn, removal(old, { deletedEarly: true }));
    else if (drafts.get(urn)?.deletedEarly !== true) drafts.set(urn, removal(old));
  }
  return [...drafts.values(), ...pending];
}

/** The entries of the state that no step names. */
function draftsFromState(
  shown: readonly PartialEntry[],
  digest: Digest,
  state: StackState,
  halvesShown: boolean,
): PartialEntry[] {
  const live = new Set(shown.flatMap((draft) => (draft.pendingDelete ? [] : [draft.urn, draft.old?.urn])));
  const pending = groupBy(shown, (draft) => (draft.pendingDelete ? `${draft.urn}\0${draft.old?.id}` : undefined));
  return state.resources.flatMap((old): PartialEntry[] => {
    const { urn } = old;
    if (old.delete) {
      if (pending.get(`${urn}\0${old.id}`)?.pop() !== undefined) return [];
      const waiting: PartialEntry = { urn, action: 'keep', old, pendingDelete: true };
      return [halvesShown ? waiting : removal(old, { pendingDelete: true })];
    }
    return live.has(urn) || digest.vanished.has(urn) ? [] : [{ urn, action: 'keep', old }];
  });
}

/** Joins the steps of a preview with the state. `halvesShown`: the preview lists both halves of each replacement. */
export function entriesOf(digest: Digest, state: StackState | undefined, halvesShown: boolean): Entry[] {
  const resources = state?.resources ?? [];
  const stored = new Map(resources.filter((old) => !old.delete).map((old) => [old.urn, old]));
  const placeOf = (old: ResourceState, pending = false): string => (pending ? `${old.urn}\0${old.id}` : old.urn);
  const positions = new Map(resources.map((old, index) => [placeOf(old, old.delete), index]));
  const shown = draftsFromSteps(digest, stored, halvesShown);
  const autonaming = new Autonaming(digest.config);
  const imports = new Map(digest.steps.filter(({ op }) => op.startsWith('import')).map(({ urn, goal }) => [urn, goal]));
  const taken = new Set<string>();
  const pendingAddress = ({ urn, old }: PartialEntry): string => {
    // An id may spell out a secret name.
    const mark = createHash('sha256').update(old?.id ?? '');
    const base = `${urn}#pending-delete-${mark.digest('hex').slice(0, 8)}`;
    let address = base;
    for (let count = 2; taken.has(address); count++) address = `${base}-${count}`;
    taken.add(address);
    return address;
  };

  return [...shown, ...(state ? draftsFromState(shown, digest, state, halvesShown) : [])].map((draft) => {
    const side = draft.goal ?? draft.old;
    const noObject = draft.action === 'keep' && draft.old?.pendingReplacement === true;
    const imported = draft.goal && imports.get(draft.urn);
    return {
      ...draft,
      ...(imported && { importing: { id: imported.importId ?? imported.id } }),
      address: draft.pendingDelete ? pendingAddress(draft) : draft.urn,
      type: side?.type ?? '',
      managed: side?.managed === true && !noObject,
      position: draft.old && positions.get(placeOf(draft.old, draft.pendingDelete)),
      autonaming,
    };
  });
}
