/** Proves the edits that keep objects, against the engine's own plan. */
import { nameOf, type Change } from '../core/change.js';
import type { Edit, SourceEditor } from '../engines/source-editor.js';
import type { EditGroup } from './kept.js';
import { isDestroyed, newlyDestroyed, refusalOf, rehearse } from './rehearse.js';

export interface ProvedGroups {
  readonly proved: readonly EditGroup[];
  /** Each with the reason, as a clause. */
  readonly rejected: ReadonlyMap<EditGroup, string>;
  /** The plan with the proved edits. */
  readonly change: Change;
}

export async function proveKept(
  keepings: readonly EditGroup[],
  planned: Change,
  editor: SourceEditor,
  progress: (text: string) => void,
): Promise<ProvedGroups> {
  const rejected = new Map<EditGroup, string>();
  for (const keeping of keepings) {
    const refusal = refusalOf(keeping.edits, editor);
    if (refusal !== undefined) rejected.set(keeping, refusal);
  }
  const proved = new Set<EditGroup>();
  let change = planned;

  /** One plan proves them all when all are good, which is the usual case. Otherwise halves find the bad ones. */
  async function attempt(groups: readonly EditGroup[]): Promise<void> {
    const edits = [...proved, ...groups].flatMap((keeping) => keeping.edits);
    progress(
      `Planning with ${edits.length === 1 ? 'the edit that keeps the object' : 'the edits that keep the objects'}`,
    );
    const rehearsed = await rehearse(edits, editor);
    const verdict = typeof rehearsed === 'string' ? rehearsed : (faultIn(rehearsed, planned, edits) ?? rehearsed);
    if (typeof verdict !== 'string') {
      change = verdict;
      for (const keeping of groups) {
        proved.add(keeping);
        rejected.delete(keeping);
      }
    } else if (groups.length === 1) {
      for (const keeping of groups) rejected.set(keeping, verdict);
    } else {
      const half = Math.ceil(groups.length / 2);
      await attempt(groups.slice(0, half));
      await attempt(groups.slice(half));
    }
  }

  // A child often stays only if its parent does, so one that failed gets another try once more are proved.
  let pending = keepings.filter((keeping) => !rejected.has(keeping));
  while (pending.length > 0) {
    await attempt(pending);
    const left = pending.filter((keeping) => !proved.has(keeping));
    pending = left.length < pending.length ? left : [];
  }
  return { proved: [...proved], rejected, change };
}

function faultIn(change: Change, planned: Change, edits: readonly Edit[]): string | undefined {
  const byAddress = new Map(change.resources.map((resource) => [resource.address, resource]));
  const failed = edits.find(({ kind, resource }) => {
    const found = byAddress.get(resource.address);
    return found !== undefined && (isDestroyed(found) || (kind !== 'forget' && found.action === 'create'));
  });
  if (failed) return `the engine would not keep the object of ${nameOf(failed.resource)}`;
  const [lost] = newlyDestroyed(planned, change);
  return lost && `it would also destroy ${nameOf(lost)}`;
}
