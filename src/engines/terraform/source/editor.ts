/** Drafts edits to a configuration, and has the engine plan them in a shadow of the project. */
import { nameOf, type Change } from '../../../core/change.js';
import { EditRefused, type Edit, type Instruction, type SourceEditor } from '../../source-editor.js';
import { blockOf } from '../address.js';
import type { PlanJson } from '../plan-json.js';
import { ProgramSource } from '../program/program.js';
import { openConfiguration } from './configuration.js';
import { draftSource, type Recording, type SourceDraft } from './draft.js';
import { loadHclGrammar } from './parse-hcl.js';
import { asIfRecorded } from './recorded.js';

/** What the editor needs of the engine. */
export interface EditPlanner {
  readonly name: string;
  readonly directory: string;
  /** Plans with some source files added or replaced, and touches none of them. */
  planWith(files: ReadonlyMap<string, string>): Promise<{ change: Change; json: PlanJson }>;
  withExactOrder(change: Change): Promise<Change>;
  stateText(): Promise<string>;
}

/** `change` is the plan of the configuration as it stands. */
export async function openEditor(engine: EditPlanner, change: Change): Promise<SourceEditor> {
  const configuration = await openConfiguration(engine.directory, { tofuFiles: engine.name.includes('tofu') });
  // A block in the source also moves the entries that a targeted plan leaves out.
  const resources = [...change.resources, ...(change.untargeted ?? [])];
  const draftOf = (edits: readonly Edit[]): SourceDraft => draftSource(configuration, resources, edits);
  return {
    describe: describeEdit,
    draft(edits) {
      const { files, recordings } = draftOf(edits);
      return { files, steps: stepsFor(engine.name, recordings, edits) };
    },
    async rehearse(edits) {
      const { files, recordings } = draftOf(edits);
      if (files.length + recordings.length === 0) throw new EditRefused('the configuration already says so');
      const planned = await engine.planWith(new Map(files.map(({ path, after }) => [path, after])));
      const exact = planned.change.operations.length > 1 ? await engine.withExactOrder(planned.change) : planned.change;
      if (recordings.length === 0) return exact;
      const program = new ProgramSource(configuration, await loadHclGrammar());
      return asIfRecorded(exact, planned.json, { stateText: await engine.stateText(), program }, recordings);
    },
  };
}

export function describeEdit(edit: Edit): string {
  const name = nameOf(edit.resource);
  switch (edit.kind) {
    case 'adopt':
      return `a moved block from ${nameOf(edit.old)} to ${name}`;
    case 'import':
      return `an import block that gives ${name} the object of ${nameOf(edit.old)}`;
    case 'forget':
      return `a removed block that drops ${name} from the state and leaves its object`;
    case 'replace-with':
      return `replace_triggered_by on ${name}, naming ${nameOf(edit.trigger)}`;
    case 'depend':
      return `depends_on from ${name} to ${nameOf(edit.on)}`;
    case 'delete-last':
      return `create_before_destroy on ${blockOf(name)}`;
    case 'delete-first':
      return `create_before_destroy turned off on ${blockOf(name)}`;
  }
}

/** A refresh writes these settings to the state, but only for instances that the configuration declares. */
function stepsFor(program: string, recordings: readonly Recording[], edits: readonly Edit[]): Instruction[] {
  const apply = [program, 'apply'];
  const afterwards = edits.some(({ kind }) => kind === 'import')
    ? ' Then delete the import blocks: their ids belong to this state, and would mislead another workspace.'
    : '';
  if (recordings.length === 0) return [{ text: `Apply with your usual flags.${afterwards}`, command: apply }];

  const leaving = recordings
    .flatMap(({ resource, dependsOn }) => [resource, dependsOn ?? []].flat())
    .filter(({ action }) => action === 'delete');
  const settings = new Map(recordings.map((one) => [`\`${one.setting}\` in ${one.block}`, one.written]));
  const additions = [...settings].map(([setting, written]) => `${written ? 'Keep' : 'Add'} ${setting}.`);
  return [
    {
      text: `Undo the part of your change that removes ${[...new Set(leaving.map(nameOf))].join(', ')}, so that the configuration declares it again. ${additions.join(' ')}`,
    },
    {
      text: 'Record that in the state, with your usual flags. This changes no remote object. Answer yes even if it reports no changes.',
      command: [...apply, '-refresh-only'],
    },
    { text: `Make the removal again, and apply.${afterwards}`, command: apply },
  ];
}
