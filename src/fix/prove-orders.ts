/** Tries edits of order against the engine's own plan, and keeps those that prove out. */
import { analyze } from '../core/analyze.js';
import { nameOf, type Resource } from '../core/change.js';
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Edit, SourceEditor } from '../engines/source-editor.js';
import { candidateFinder, isRecreatable, keyOf, type Candidate, type Checked } from './candidates.js';
import { newlyDestroyed, refusalOf, rehearse } from './rehearse.js';

export interface ProposedFix {
  readonly hazard: Hazard;
  readonly candidate: Candidate;
}

export interface Ordered {
  readonly accepted: readonly ProposedFix[];
  /** The plan with the accepted edits. */
  readonly checked: Checked;
  /** For a hazard that is left: each edit that was tried, with why it failed. */
  attemptsFor(hazard: Hazard): string[];
}

interface FixSearch {
  readonly catalog: Catalog;
  readonly editor: SourceEditor;
  readonly progress: (text: string) => void;
}

/** `start` is the plan with the edits of `keeping`, which every proposal includes. Only an open hazard gets proposals. */
export async function proveOrders(
  start: Checked,
  keeping: readonly Edit[],
  isOpen: (hazard: Hazard) => boolean,
  { catalog, editor, progress }: FixSearch,
): Promise<Ordered> {
  const accepted: ProposedFix[] = [];
  const rejected = new Map<string, string>();
  let current = start;
  const editsWith = (proposals: readonly ProposedFix[]): Edit[] => [
    ...keeping,
    ...[...accepted, ...proposals].flatMap(({ candidate }) => candidate.edits),
  ];
  const proposalKey = ({ hazard, candidate }: ProposedFix): string =>
    `${hazard.rule}\0${hazard.resources.join('\0')}\0${keyOf(candidate)}`;

  /** One plan proves them all when all are good, which is the usual case. Otherwise halves find the bad ones. */
  async function attempt(wanted: readonly ProposedFix[]): Promise<void> {
    const remains = hazardMatcher(current.result.hazards);
    const proposals = wanted.filter(({ hazard }) => remains(hazard));
    const [first] = proposals;
    if (first === undefined) return;
    progress(
      proposals.length === 1
        ? `Planning with ${describe(first.candidate, editor)}`
        : `Planning with ${proposals.length} fixes`,
    );
    const verdict = await prove(proposals, editsWith(proposals), current, catalog, editor);
    if (typeof verdict !== 'string') {
      accepted.push(...proposals);
      current = verdict;
    } else if (proposals.length === 1) {
      rejected.set(proposalKey(first), verdict);
    } else {
      const half = Math.ceil(proposals.length / 2);
      await attempt(proposals.slice(0, half));
      await attempt(proposals.slice(half));
    }
  }

  function isWorthAPlan(proposal: ProposedFix): boolean {
    if (rejected.has(proposalKey(proposal))) return false;
    const refusal = refusalOf(proposal.candidate.edits, editor);
    if (refusal !== undefined) rejected.set(proposalKey(proposal), refusal);
    return refusal === undefined;
  }

  // Each round takes away a hazard and adds none, or uses up a candidate, so the rounds come to an end.
  for (;;) {
    const candidatesFor = candidateFinder(current, catalog);
    const proposalsFor = (hazard: Hazard): ProposedFix[] =>
      (isOpen(hazard) ? candidatesFor(hazard) : []).map((candidate) => ({ hazard, candidate }));
    const round = current.result.hazards.flatMap((hazard) => proposalsFor(hazard).find(isWorthAPlan) ?? []);
    if (round.length > 0) {
      await attempt(round);
      continue;
    }
    const attemptsFor = (hazard: Hazard): string[] =>
      proposalsFor(hazard).map(
        (proposal) => `${describe(proposal.candidate, editor)}: ${rejected.get(proposalKey(proposal))}`,
      );
    return { accepted, checked: current, attemptsFor };
  }
}

function describe({ edits }: Candidate, editor: SourceEditor): string {
  return edits.map((edit) => editor.describe(edit)).join(' and ');
}

/** The new plan and its check, or why the edits do not prove out. */
async function prove(
  proposals: readonly ProposedFix[],
  edits: readonly Edit[],
  before: Checked,
  catalog: Catalog,
  editor: SourceEditor,
): Promise<Checked | string> {
  const change = await rehearse(edits, editor);
  if (typeof change === 'string') return change;
  const result = analyze(change, catalog);

  const remains = hazardMatcher(result.hazards);
  if (proposals.some(({ hazard }) => remains(hazard))) return 'the hazard remains';
  const moves = proposals.flatMap(({ candidate }) => candidate.edits).filter((edit) => edit.kind === 'adopt');
  const formerly = new Map(moves.map(({ old, resource }) => [resource.address, old.address]));
  if (change.resources.some(({ address, action }) => formerly.has(address) && action !== 'replace'))
    return 'it would hand the old object to the new block, which `safeorder apply` does not do';
  const wasThere = hazardMatcher(before.result.hazards);
  const added = result.hazards.find(
    (hazard) =>
      !wasThere(hazard) && !wasThere({ ...hazard, resources: hazard.resources.map((one) => formerly.get(one) ?? one) }),
  );
  if (added) return `it brings a new hazard, ${added.rule}`;
  if (result.hazards.length >= before.result.hazards.length) return 'as many hazards remain';

  const isPrecious = ({ address }: Resource): boolean => result.destroyed.some((each) => each.address === address);
  const lost = newlyDestroyed(before.change, change).find(
    (resource) => (isPrecious(resource) || !isRecreatable(resource, catalog)) && !isLostAnyway(resource, proposals),
  );
  return lost ? `it would also destroy ${nameOf(lost)}` : { change, result };
}

function isLostAnyway(resource: Resource, proposals: readonly ProposedFix[]): boolean {
  return proposals.some(({ hazard }) => hazard.kind === 'lost-child' && hazard.resources.includes(resource.address));
}

/** Tells whether a hazard is among these: the same rule, and the resources of one all among those of the other. */
export function hazardMatcher(hazards: readonly Hazard[]): (hazard: Hazard) => boolean {
  const byResource = new Map<string, Hazard[]>();
  for (const hazard of hazards) {
    for (const address of hazard.resources) byResource.set(address, [...(byResource.get(address) ?? []), hazard]);
  }
  const within = (a: Hazard, b: Hazard): boolean => a.resources.every((address) => b.resources.includes(address));
  return (hazard) =>
    hazard.resources
      .flatMap((address) => byResource.get(address) ?? [])
      .some((other) => other.rule === hazard.rule && (within(hazard, other) || within(other, hazard)));
}
