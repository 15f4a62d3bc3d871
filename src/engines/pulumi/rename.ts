import { SafeorderError } from '../../core/errors.js';
import type { StateAction } from '../../core/result.js';
import { differsInNameOnly, isPlainName, parkedFrom, parseUrn } from './urn.js';
import { ANY_NAME_ALLOWED, type Version } from './version.js';

export const quotedName = (urn: string): string => JSON.stringify(parseUrn(parkedFrom(urn)?.original ?? urn).name);

/** Why `state rename` cannot move an entry there. */
export function renameObstacle(from: string, to: string, version: Version): SafeorderError | undefined {
  if (!differsInNameOnly(from, to)) {
    return new SafeorderError(
      `Pulumi's state commands cannot move ${quotedName(from)} to another type or another kind of parent.`,
      `Give ${quotedName(to)} the option \`aliases\` with the old URN: ${from}`,
    );
  }
  if (isPlainName(parseUrn(to).name) || version.renamesToAnyName) return undefined;
  return new SafeorderError(
    `This version of Pulumi cannot rename a state entry to ${quotedName(to)}.`,
    `Use Pulumi ${ANY_NAME_ALLOWED} or later.`,
  );
}

/** `from` is where the state holds the entry. */
export function stateCommand(action: StateAction, from: string): string[] {
  if (action.action === 'forget') return ['state', 'delete', '--yes', from];
  const { name } = parseUrn(action.to);
  return ['state', 'rename', '--yes', ...(name.startsWith('-') ? ['--'] : []), from, name];
}

/** Moves that are meant to happen at once, in an order in which each finds its URN vacant. A ring goes through one more. */
export function renamesInTurn(moves: readonly { readonly from: string; readonly to: string }[]): StateAction[] {
  const pending = new Map(moves.map(({ from, to }) => [from, to]));
  const actions: StateAction[] = [];
  while (pending.size > 0) {
    const free = [...pending].filter(([, to]) => !pending.has(to));
    for (const [from, to] of free) {
      actions.push({ action: 'adopt', from, to });
      pending.delete(from);
    }
    const [[from, to] = []] = free.length === 0 ? pending : [];
    if (from === undefined || to === undefined) continue;
    const aside = `${from.slice(0, from.length - parseUrn(from).name.length)}safeorder-aside-${actions.length}`;
    actions.push({ action: 'park', from, to: aside });
    pending.delete(from);
    pending.set(aside, to);
  }
  return actions;
}
