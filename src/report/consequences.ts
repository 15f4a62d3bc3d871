/** What the run will mean for the objects: which are kept, which lose data, and when service has a gap. */
import { needsConsent } from '../core/consent.js';
import type { Destroyed } from '../core/data-loss.js';
import { groupBy } from '../core/graph.js';
import type { Cost, Rename, Result } from '../core/result.js';
import { describeMove, movesOf } from './moves.js';
import { namerFor, type Report } from './report.js';
import { netActions } from './stage-title.js';
import { count, describeDestroyed, number } from './wording.js';

export interface Topic {
  /** A word or two that fit a terminal's margin. */
  readonly label: string;
  readonly title: string;
  readonly tone: 'good' | 'caution' | 'loss';
  readonly lines: readonly string[];
  /** This many lines tell of what the plan itself does not show, so that a terminal never leaves them out. */
  readonly essential: number;
}

function keptLines({ schedule, hazards }: Result): string[] {
  const actions = schedule?.stages.flatMap(netActions) ?? [];
  // The item that leaves a list is moved too, to the address at which it is deleted.
  const doomed = new Set(
    schedule?.stages.flatMap(({ steps }) =>
      steps.flatMap(({ verb, address, parkedAt }) => (verb === 'delete' ? (parkedAt ?? address) : [])),
    ),
  );
  const imported = actions.filter(({ action }) => action === 'import');
  const succeeded = new Set(imported.map(({ from }) => from));
  const cascaded = new Set(hazards.flatMap(({ remedy, resources }) => (remedy.name === 'cascade' ? resources : [])));
  const left = actions.filter(({ action, from }) => action === 'forget' && !succeeded.has(from) && !cascaded.has(from));
  const tally = [
    [actions.filter((each) => each.action === 'adopt' && !doomed.has(each.to)).length, 'moved in the state'],
    [imported.length, 'imported'],
    [left.length, 'left to another entry'],
  ] as const;
  const parts = tally.filter(([amount]) => amount > 0).map(([amount, how]) => `${count(amount, 'object')} ${how}`);
  return parts.length === 0 ? [] : [`${parts.join(', ')}.`];
}

/** The renames whose objects the run does not keep. */
export function renameLines(report: Report): { readonly renames: readonly Rename[]; readonly text: string }[] {
  const name = namerFor(report.change);
  const lost = report.result.renames.filter(({ kept }) => !kept);
  return movesOf(lost, report.change).flatMap((move) =>
    [...groupBy(move.renames, ({ obstacle }) => obstacle)].map(([obstacle, renames]) => {
      const [only] = renames.length === 1 ? renames : [];
      const what = only
        ? `${name(only.from)} looks renamed to ${name(only.to)}`
        : `${number(renames.length)} objects look moved ${describeMove(move)}`;
      const them = only ? 'it' : 'them';
      if (obstacle !== null)
        return { renames, text: `${what}, and ${only ? 'is' : 'are'} not kept: ${obstacle.replace(/\.?$/, '.')}` };
      const way = report.result.impasse ? '' : ` --keep-renamed keeps ${them}, and so does safeorder fix.`;
      return { renames, text: `${what}, and the plan makes ${them} anew.${way}` };
    }),
  );
}

const isGuarded = (each: Destroyed): boolean => each.byRemedy !== null || each.protected;

function destroyedTopic({ destroyed, schedule, counts }: Result): Topic {
  const guarded = destroyed.filter(isGuarded);
  const lines = [...guarded, ...destroyed.filter((each) => !isGuarded(each))].map(describeDestroyed);
  const topic = { label: 'Destroyed', title: 'Data destroyed', essential: guarded.length };
  if (lines.length > 0) return { ...topic, tone: 'loss', lines };
  const isInQuestion = schedule !== null || counts.delete + counts.replace > 0;
  return { ...topic, tone: 'good', lines: isInQuestion ? ['No object of a type that is known to hold data.'] : [] };
}

/** Only the topics on which there is something to say. */
export function consequencesOf(report: Report): Topic[] {
  const { result } = report;
  const costs = groupBy(result.schedule?.stages.flatMap((stage) => stage.costs) ?? [], ({ kind }) => kind);
  const costTopic = (kind: Cost['kind'], label: string, title: string): Topic => {
    const own = costs.get(kind) ?? [];
    // A gap that the plain engine would have too matters less than anything that the schedule adds.
    const added = own.filter((cost) => kind !== 'gap' || needsConsent(cost));
    const lines = [...new Set([...added, ...own])].map(({ summary }) => summary);
    return { label, title, tone: 'caution', lines, essential: added.length };
  };
  const gaps = costTopic('gap', 'Gaps', 'Gaps in service');
  const renamed = renameLines(report).map(({ text }) => text);
  const topics: Topic[] = [
    { label: 'Kept', title: 'Objects kept', tone: 'good', lines: keptLines(result), essential: 1 },
    { label: 'Renamed', title: 'Renamed, and not kept', tone: 'caution', lines: renamed, essential: 0 },
    costTopic('exchange', 'Names', 'Names that pass to other data'),
    costTopic('difference', 'Differs', 'Differences from the plan'),
    costTopic('replace', 'Replaced', 'Replaced beyond the plan'),
    destroyedTopic(result),
    gaps.lines.length > 0 || result.schedule === null
      ? gaps
      : { ...gaps, tone: 'good', lines: ['None that the plan does not have.'] },
    costTopic('mixed-order', 'Order', 'Mixed order'),
  ];
  return topics.filter(({ lines }) => lines.length > 0);
}
