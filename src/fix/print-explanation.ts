import type { KindName } from '../core/rules.js';
import { Screen, type Style } from '../report/style.js';
import { count } from '../report/wording.js';
import type { ExplainedLog, Explanation } from './explain.js';

const WAYS_OUT: Readonly<Record<KindName, string>> = {
  unique:
    'If the old holder is this very object under an earlier address or type, keep it: deleting it would lose its data. Otherwise it must let go first. If the failed run has deleted or changed it since, a second plain run passes; a swap never does. If the holder is not in this state, import it or choose another value.',
  clobber: 'The old entry must be adopted or forgotten, or else its delete removes the new object.',
  exclusive:
    'The old owner must let go first, or the new owner needs an object of its own. A second plain run fails the same way.',
  overlap: 'The old range must go first. If it is not in this state, choose another range.',
  quota: 'The deletes must come before the creates. If the end state itself is past the limit, have the limit raised.',
  serial: 'The operations must run one at a time. If someone else holds the scope, wait for them.',
  'in-use':
    'Whatever names the object must be changed before the delete. If that is not in this state, change it there first.',
  missing: 'What it names must be created first. If the failed run has created it since, a second plain run passes.',
  'lost-child': 'Its parent was replaced and took it along, so it must be created again.',
};

/** `ruleFile` holds the drafted rules, and `savedAs` the file that they were written to. */
export function printExplanation(
  { engine, explanations }: ExplainedLog,
  ruleFile: readonly string[],
  savedAs: string | undefined,
  style: Style,
): string {
  const screen = new Screen(style);
  const groups = new Map<string, Explanation[]>();
  for (const one of explanations) {
    const key = JSON.stringify([one.rules.map(({ id }) => id), one.draft?.rule?.id ?? one.draft?.kind]);
    groups.set(key, [...(groups.get(key) ?? []), one]);
  }
  for (const group of groups.values()) printGroup(screen, group);

  const known = explanations.filter(({ rules }) => rules.length > 0).length;
  screen.paragraph(`A rule explains ${known} of ${count(explanations.length, 'error')}.`, screen.colors.bold);
  if (known > 0) {
    const apply = engine === 'pulumi' ? 'up' : 'apply';
    screen.paragraph(
      `Run \`safeorder ${apply}\`: it plans what is left, and applies it in a safe order. Or run \`safeorder fix\` for a source change that lets the plain engine succeed.`,
    );
  }
  if (ruleFile.length === 0) return screen.toString();

  screen.gap();
  if (savedAs !== undefined) {
    screen.paragraph(
      `The draft is in ${savedAs}. Settle each line marked "review", then name the file under rule_files in safeorder.yaml.`,
    );
    return screen.toString();
  }
  screen.paragraph('A draft for safeorder.yaml. Settle each line marked "review" before you rely on it:');
  return `${screen.toString()}\n${ruleFile.join('\n')}\n`;
}

function printGroup(screen: Screen, group: readonly Explanation[]): void {
  const { rules = [], draft } = group[0] ?? {};
  const kinds = new Set(draft ? [draft.kind] : rules.map(({ kind }) => kind));
  const title =
    rules.length > 0
      ? rules.map(({ id, kind }) => `${id} (${kind})`).join(' or ')
      : draft
        ? `No rule knows this error, but it reads like one of the kind ${draft.kind}`
        : 'No rule knows this error, and it does not read like a fault of order';
  screen.paragraph(title, screen.colors.bold);
  screen.field('failed', group.map(describeFailure));
  screen.field(
    'rule',
    rules.map(({ fact }) => fact),
  );
  screen.field('error', [...new Set(rules.flatMap(({ error }) => error ?? []))]);
  screen.field('source', [...new Set(rules.flatMap(({ source }) => source ?? []))], { whole: true });
  const lag = rules.find(({ retry }) => retry)?.retry;
  screen.field('way out', [
    ...[...kinds].map((kind) => WAYS_OUT[kind]),
    ...(lag
      ? [`Even in the right order, the API may refuse for up to ${lag.seconds} seconds while it catches up.`]
      : []),
    ...(draft && !draft.rule ? ['The log does not tell the type. Give the whole log to get a draft of a rule.'] : []),
  ]);
  screen.gap();
}

function describeFailure({ line, suspects }: Explanation): string {
  const operations = suspects.map(({ verb, address }) => (verb ? `${verb} ${address}` : address));
  return operations.length > 0 ? `${operations.join(' or ')} (line ${line})` : `line ${line}`;
}
