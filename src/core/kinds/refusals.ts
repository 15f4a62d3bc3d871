/** Which updates a rule's `refuses` picks. */
import type { Attributes } from '../change.js';
import { isDefault, pathOf } from '../parts.js';
import { tokenOf } from '../readings.js';
import type { LinkRule } from '../rules.js';
import type { Span } from '../spans.js';
import type { Life } from '../timeline.js';

export const isUpdated = ({ phases }: Life): boolean => phases.length > 1;

function changes(path: string, before: Attributes, after: Attributes): boolean {
  const [old, fresh] = [before.read(pathOf(path)), after.read(pathOf(path))];
  // What the server fills in on an update is what the object already had.
  if (fresh.length > 0 && fresh.every(isDefault)) return false;
  return old.map(tokenOf).sort().join('\0') !== fresh.map(tokenOf).sort().join('\0');
}

/** The update of the span's object, if it changes or grows what the rule names. */
export function refusedUpdateOf({ refuses }: LinkRule, { life: { phases } }: Span): number | undefined {
  const [before, after] = [phases[0]?.attributes, phases.at(-1)?.attributes];
  if (refuses === undefined || before === undefined || after === undefined || before === after) return undefined;
  const grows = (path: string): boolean => after.read(pathOf(path)).length > before.read(pathOf(path)).length;
  const isRefused = refuses.change?.some((path) => changes(path, before, after)) === true || refuses.grow?.some(grows);
  return isRefused ? phases.at(-1)?.start : undefined;
}
