import { type Action, UNKNOWN } from '../../core/change.js';
import { maskAutoNames } from './auto-names.js';
import { type Entry, isAliased } from './entries.js';
import { holdsSecret, treeOf } from './properties.js';
import { parseUrn } from './urn.js';

const SIGNS: Readonly<Record<Action, string>> = {
  keep: ' ',
  create: '+',
  update: '~',
  replace: '+-',
  delete: '-',
  forget: '-',
};
const LONGEST_VALUE = 400;

/** A name or a value may hold anything, and must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

function show(value: unknown): string {
  const text = JSON.stringify(treeOf(value), (_, item: unknown) => (item === UNKNOWN ? '[unknown]' : item));
  return text.replace(/"(\[(?:unknown|secret)\])"/g, '$1');
}

const shorten = (text: string): string => (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);

function propertyLines(entry: Entry): string[] {
  const { action, old, goal, step } = entry;
  if (goal === undefined || action === 'keep') return [];
  const before = action === 'create' ? {} : (old?.inputs ?? {});
  const after = action === 'update' ? goal.inputs : maskAutoNames(entry, goal);
  // A provider may copy a secret into a property of its own without marking it.
  const guarded = holdsSecret(before) || holdsSecret(after);
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const [from, to] = [before, after].map((side) => (Object.hasOwn(side, name) ? show(side[name]) : undefined));
    if (name.startsWith('__') || (from === to && !step?.changed.includes(name))) return [];
    const sign = from === undefined ? '+' : to === undefined ? '-' : '~';
    const values = [from, to].filter((text) => text !== undefined).map(shorten);
    const hide = guarded && !Object.hasOwn(goal.propertyDependencies, name);
    return [`     ${sign} ${name}${hide ? '' : `: ${values.join(' => ')}`}`];
  });
}

function verbOf(entry: Entry): string {
  if (entry.action === 'forget') return 'drop from the state, and keep the object';
  if (entry.pendingDelete) return 'delete, left pending by an earlier update';
  if (entry.action === 'replace') return entry.deletedEarly ? 'replace, deleting first' : 'replace';
  if (entry.importing) return entry.action === 'keep' ? 'import' : `import, then ${entry.action}`;
  return entry.action === 'keep' ? 'state only' : entry.action;
}

/** Whether only the state's record of it changes. */
function changesRecord(entry: Entry): boolean {
  const { old, goal } = entry;
  if (entry.importing || isAliased(entry)) return true;
  if (old === undefined || goal === undefined) return false;
  return (
    old.protect !== goal.protect || old.retainOnDelete !== goal.retainOnDelete || old.deletedWith !== goal.deletedWith
  );
}

export function isPending(entry: Entry): boolean {
  return entry.action !== 'keep' || changesRecord(entry);
}

/** The preview for people. Asking Pulumi for its own text would take a second preview, which nobody has judged. */
export function describeEntries(entries: readonly Entry[]): string {
  const lines = entries.filter(isPending).flatMap((entry) => {
    const alias = entry.old && isAliased(entry) ? `, was ${parseUrn(entry.old.urn).name}` : '';
    const heading = `${SIGNS[entry.action].padStart(2)} ${entry.type} ${parseUrn(entry.urn).name}`;
    return [`${heading} (${verbOf(entry)}${alias})`, ...propertyLines(entry)];
  });
  return `${lines.length === 0 ? 'No resource changes.' : lines.map(printable).join('\n')}\n`;
}
