/** Has the engine plan some edits, and tells what the new plan would destroy beyond the old. */
import type { Change, Resource } from '../core/change.js';
import { EngineFailure } from '../engines/failure.js';
import { EditRefused, type Edit, type SourceEditor } from '../engines/source-editor.js';

/** Why the source cannot take the edits, if it cannot. Runs no engine. */
export function refusalOf(edits: readonly Edit[], editor: SourceEditor): string | undefined {
  try {
    editor.draft(edits);
    return undefined;
  } catch (error) {
    if (error instanceof EditRefused) return error.message;
    throw error;
  }
}

/** The plan with the edits, or why there is none. */
export async function rehearse(edits: readonly Edit[], editor: SourceEditor): Promise<Change | string> {
  try {
    return await editor.rehearse(edits);
  } catch (error) {
    if (error instanceof EditRefused) return error.message;
    if (!(error instanceof EngineFailure)) throw error;
    return `the engine cannot plan it (${error.errors[0]?.text.trim().split('\n')[0] ?? error.message})`;
  }
}

export function isDestroyed({ action }: Resource): boolean {
  return action === 'replace' || action === 'delete';
}

export function newlyDestroyed(before: Change, after: Change): Resource[] {
  const staying = before.resources.filter(({ action }) => action === 'keep' || action === 'update');
  const addresses = new Set(staying.map(({ address }) => address));
  return after.resources.filter((resource) => addresses.has(resource.address) && isDestroyed(resource));
}
