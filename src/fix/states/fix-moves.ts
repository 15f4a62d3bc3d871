/** Finds the blocks that keep each object which changes state, and proves them by a new plan of both states. Writes nothing. */
import { analyze } from '../../core/analyze.js';
import type { Change } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import type { Result } from '../../core/result.js';
import { analyzeStates, type StatesAnalysis } from '../../core/states/analyze-states.js';
import { inState } from '../../core/states/merge.js';
import type { Move } from '../../core/states/moves.js';
import { openAdviser } from '../../engines/advice.js';
import { openEngine } from '../../engines/open.js';
import type { Engine } from '../../engines/ports.js';
import type { Edit, FileChange, SourceEditor } from '../../engines/source-editor.js';
import { openUnitEditor, unitPlanner } from '../../engines/terragrunt.js';
import { dependenciesOf } from '../../run/states/dependencies.js';
import { openStack, type StackMember, type StatesOptions, within } from '../../run/states/inspect-states.js';
import { refuseInterrupted } from '../fix.js';
import type { EditGroup } from '../kept.js';
import { type Mask, maskFor } from '../mask.js';
import { proveKept } from '../prove-kept.js';
import { type EditableState, ownEdit, StackEditor } from './stack-editor.js';

export interface MoveOutcome {
  readonly move: Move;
  readonly proved: boolean;
  /** The edits, each with its state. */
  readonly edits: readonly string[];
  /** Why they are not written, as a clause. */
  readonly obstacle?: string | undefined;
  /** The new block's arguments differ from the object's, so the apply also updates it. */
  readonly updates: boolean;
}

export interface MoveFix {
  readonly moves: readonly MoveOutcome[];
  readonly files: readonly FileChange[];
  readonly mask: Mask;
  /** The check of all the states, with the proved edits. */
  readonly left: Result;
}

async function openState(member: StackMember, opened: Engine[]): Promise<EditableState> {
  const { name, folder, options } = member;
  if (folder === undefined)
    throw new SafeorderError('A plan cannot be edited.', "Pass the state's folder in its place.");
  if (member.isUnit) {
    const plan = await unitPlanner(folder, options);
    const change = await plan();
    return { name, folder, change, editor: await openUnitEditor(folder, change, plan) };
  }
  const engine = await openEngine({ ...options, command: 'plan' });
  opened.push(engine);
  const { change } = await engine.planner.plan(() => undefined);
  return { name, folder, change, editor: await engine.planner.editor?.(change) };
}

function editsOf({ from, to, importId }: Move): Edit[] {
  const importing: Edit[] = importId === undefined ? [] : [{ kind: 'import', resource: to, old: from, id: importId }];
  return [
    ...(to.action === 'create' ? importing : []),
    ...(from.action === 'delete' ? [{ kind: 'forget', resource: from } as const] : []),
  ];
}

function obstacleTo(move: Move, editorOf: (edit: Edit) => SourceEditor | undefined): string | undefined {
  const { to, sure, importId } = move;
  if (to.action === 'create' && importId === undefined)
    return 'no id is known by which to import it, so write both blocks by hand';
  if (!editsOf(move).every(editorOf)) return 'safeorder does not edit Pulumi programs, so make both changes by hand';
  // With no import there is nothing to show that the other state has this very object, and a wrong guess would leave it live.
  return to.action === 'create' || sure
    ? undefined
    : 'nothing shows that the two states are one place. If they are, say so under same_place in safeorder.yaml';
}

function describe(edit: Edit, { name, folder, editor }: EditableState): string {
  if (editor !== undefined) return `in ${name}, ${editor.describe(ownEdit(edit))}`;
  const options = openAdviser(folder)([ownEdit(edit)], false) ?? [];
  return `in ${name}, add the option ${options.map(({ code, note }) => `${code}. ${note}`).join(' ')}`;
}

async function fixStates(
  states: readonly EditableState[],
  check: (changes: ReadonlyMap<string, Change>) => StatesAnalysis,
  editor: StackEditor,
  progress: (text: string) => void,
): Promise<MoveFix> {
  const stateOf = (edit: Edit): EditableState =>
    states.find(({ name }) => name === inState(edit.resource).state) as EditableState;
  const planned = check(await editor.plansWith([]));
  const found = new Map<string, { move: Move; group: EditGroup; obstacle: string | undefined }>();
  let [analysis, proved, rejected] = [
    planned,
    [] as readonly EditGroup[],
    new Map<EditGroup, string>() as ReadonlyMap<EditGroup, string>,
  ];
  // A child's key may hold its parent's id, which is known only once the parent is imported.
  for (;;) {
    const fresh = analysis.moves.filter(({ from }) => !found.has(from.address));
    if (fresh.length === 0) break;
    for (const move of fresh) {
      const group = { edits: editsOf(move), addresses: new Set([move.from.address, move.to.address]) };
      found.set(move.from.address, { move, group, obstacle: obstacleTo(move, (edit) => stateOf(edit).editor) });
      if (!move.sure) editor.doubt(move.from);
    }
    const groups = [...found.values()].flatMap(({ group, obstacle }) => (obstacle === undefined ? group : []));
    ({ proved, rejected } = await proveKept(groups, planned.change, editor, progress));
    analysis = check(await editor.plansWith(proved.flatMap(({ edits }) => edits)));
  }
  const updated = new Set(
    analysis.change.resources.flatMap(({ action, address }) => (action === 'update' ? address : [])),
  );
  return {
    moves: [...found.values()].map(({ move, group, obstacle }) => ({
      move,
      proved: proved.includes(group),
      edits: group.edits.map((edit) => describe(edit, stateOf(edit))),
      obstacle: obstacle ?? rejected.get(group),
      updates: proved.includes(group) && updated.has(move.to.address),
    })),
    files: editor.draft(proved.flatMap(({ edits }) => edits)).files,
    mask: maskFor(planned.change),
    left: analysis.result,
  };
}

export async function findMoveFix(options: StatesOptions, progress: (text: string) => void): Promise<MoveFix> {
  const { members, catalog } = await openStack(options);
  if (members.length < 2) {
    const next = 'Name at least two folders. To fix one state alone, pass -chdir=DIR in place of the folder.';
    throw new SafeorderError('Given folders, fix keeps the objects that move between them.', next);
  }
  const opened: Engine[] = [];
  try {
    const states: EditableState[] = [];
    for (const member of members) {
      progress(`Planning ${member.name}`);
      const state = await within(member, () => openState(member, opened));
      refuseInterrupted(state.change);
      states.push(state);
    }
    const { after } = await dependenciesOf(members, false);
    const check = (changes: ReadonlyMap<string, Change>): StatesAnalysis => {
      const plans = members.map(({ name, catalog: own }) => {
        const change = changes.get(name) as Change;
        return { name, change, result: analyze(change, own), after: after.get(name) ?? [] };
      });
      return analyzeStates(plans, catalog, { keepRenamed: true });
    };
    return await fixStates(
      states,
      check,
      new StackEditor(states, catalog, (changes) => check(changes).change),
      progress,
    );
  } finally {
    for (const engine of opened) await engine.close();
  }
}
