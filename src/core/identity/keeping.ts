/** Decides which of the matched objects are kept, as far as that can be done without an engine. */
import { type Change, nameOf } from '../change.js';
import type { HazardScan } from '../hazards.js';
import type { Cost, Impasse, Rename, Schedule, StateAction } from '../result.js';
import { type Catalog, isTried } from '../rules.js';
import { Timeline } from '../timeline.js';
import { contentsOf } from '../type-facts.js';
import { KeptObjects, likenessOf } from './arguments.js';
import { calledFor } from './groups.js';
import { identify, type Objection } from './identify.js';
import { type Orphan, orphansOf } from './orphans.js';
import { type Match, shiftsInPlace } from './match.js';

/** What is done about the matches of a change. */
export interface Keeping {
  readonly kept: readonly Match[];
  readonly orphans: readonly Orphan[];
  /** The others. Those with no obstacle are merely not called for. */
  readonly left: readonly Match[];
  /** Of those, the ones that should have been kept. */
  readonly missed: readonly Match[];
  /** The state actions, if the engine has previewed them. Otherwise the solver works out what they would leave. */
  readonly previewed?: readonly StateAction[];
  /** What the preview showed to differ from the plan. */
  readonly differences?: readonly Cost[];
}

const NEEDS_PREVIEW = 'Only a preview by the engine can tell whether the object would survive the move.';

export function withNothingKept({ kept, left, missed }: Keeping): Keeping {
  const obstacle = 'With the object kept, the rest of the plan has no safe schedule.';
  const dropped = kept.map((match) => ({ ...match, obstacle }));
  return { kept: [], orphans: [], left: [...dropped, ...left], missed: [...dropped, ...missed] };
}

export interface KeepOptions {
  /** Keep the objects of a rename that has no hazard, too. */
  readonly keepRenamed?: boolean | undefined;
  /** The addresses at which a stopped run was to keep an object. What it has done may have removed the hazard that called for it. */
  readonly promised?: ReadonlySet<string> | undefined;
  readonly objection?: Objection;
  /** The matches that the change already assumes. */
  readonly earlier?: readonly Match[];
}

/** The matches that are called for and have no obstacle. Some may still need the engine's proof. */
export function propose(
  change: Change,
  catalog: Catalog,
  findings: HazardScan,
  options: KeepOptions,
): Omit<Keeping, 'orphans'> {
  const { keepRenamed, promised, objection, earlier = [] } = options;
  const matches = identify(change, catalog, findings, objection, earlier);
  const called = keepRenamed ? new Set(matches) : calledFor(matches, findings, earlier, promised);
  const isKept = (match: Match): boolean => called.has(match) && match.obstacle === undefined;
  const left = matches.filter((match) => !isKept(match));
  return { kept: matches.filter(isKept), left, missed: left.filter((match) => called.has(match)) };
}

/** Keeps those of the proposed matches for which `isSafe` holds, given the arguments' likeness. */
function narrowed(
  change: Change,
  catalog: Catalog,
  proposal: Omit<Keeping, 'orphans'>,
  isSafe: (match: Match, likeness: () => ReturnType<typeof likenessOf>) => boolean,
  obstacle: string,
): Keeping {
  if (proposal.kept.length === 0) return { ...proposal, orphans: [] };
  const known = new KeptObjects(new Timeline(change));
  const safe = new Set<Match>();
  // A match by key may come before the parent that one of its other arguments refers to.
  for (let size = -1; safe.size > size;) {
    size = safe.size;
    for (const match of proposal.kept) {
      const { from, to, verdict, inline } = match;
      if (safe.has(match) || verdict !== 'same' || !isSafe(match, () => likenessOf(from, to, known))) continue;
      safe.add(match);
      if (!inline) known.add(from, to);
    }
  }
  const kept = [...safe];
  const unproved = proposal.kept.filter((match) => !safe.has(match)).map((match) => ({ ...match, obstacle }));
  return {
    kept,
    orphans: orphansOf(kept, change, catalog),
    left: [...proposal.left, ...unproved],
    missed: [...proposal.missed, ...unproved],
  };
}

/** What a preview is expected to allow, for a report on a plan that comes without its engine. */
export function expectedKeeping(change: Change, catalog: Catalog, findings: HazardScan, options: KeepOptions): Keeping {
  return narrowed(
    change,
    catalog,
    propose(change, catalog, findings, options),
    (match, likeness) =>
      match.importId !== undefined || (shiftsInPlace(match) && match.key !== undefined) || likeness() !== undefined,
    NEEDS_PREVIEW,
  );
}

/** What may be done for an engine that cannot preview a move: only where nothing is left to doubt. */
export function unpreviewedKeeping(
  change: Change,
  catalog: Catalog,
  findings: HazardScan,
  options: KeepOptions,
): Keeping {
  return narrowed(
    change,
    catalog,
    propose(change, catalog, findings, options),
    (match, likeness) => {
      const { key, importId, to } = match;
      if (importId !== undefined || shiftsInPlace(match) || to.protected || to.writeOnly?.length) return false;
      const isBacked =
        key === undefined
          ? options.keepRenamed === true || to.after?.read(['**']).some(({ kind }) => kind === 'fresh')
          : isTried(key.rule);
      return isBacked === true && ['equal', 'by reference'].includes(likeness() ?? '');
    },
    'The engine could not preview the move.',
  );
}

/** Without a schedule nothing is kept. An inline member is no rename then, nor is an entry that an upsert takes over. */
export function renamesOf({ kept, left }: Keeping, schedule: Schedule | null): Rename[] {
  const done = new Set(schedule === null ? [] : kept);
  const actions = schedule?.stages.flatMap(({ state }) => state) ?? [];
  const forgotten = new Set(actions.filter(({ action }) => action === 'forget').map(({ from }) => from));
  const isRename = ({ from, inline, verdict, key }: Match): boolean =>
    !inline && !forgotten.has(from.address) && (verdict !== 'different' || key === undefined);
  return [...kept, ...left]
    .filter((match) => done.has(match) || isRename(match))
    .map((match) => ({
      from: match.from.address,
      to: match.to.address,
      reason: match.reason,
      kept: done.has(match),
      obstacle: match.obstacle ?? (done.has(match) || match.verdict === 'same' ? null : NEEDS_PREVIEW),
    }));
}

/** Renaming in place what should have moved would put one name on another's data, however well the steps were ordered. */
export function misnaming({ missed }: Keeping, catalog: Catalog): Impasse | undefined {
  const match = missed.find(
    (each) => each.key && each.verdict !== 'different' && shiftsInPlace(each) && contentsOf(catalog, each.from),
  );
  if (match?.key === undefined) return undefined;
  const { from, to, obstacle, key } = match;
  return {
    reason: `The object at ${nameOf(from)} belongs at ${nameOf(to)}, and the plan would rename objects instead, with all that they hold. Its entry cannot be moved. ${obstacle}`,
    operations: [from, to].flatMap(({ action, address }) => (action === 'update' ? [{ verb: action, address }] : [])),
    rules: [key.rule.id],
  };
}
