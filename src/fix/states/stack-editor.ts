/** Edits several states' programs as one, in the addresses of the merged change. */
import { type Change, nameOf, type Resource } from '../../core/change.js';
import { groupBy } from '../../core/graph.js';
import { fieldsOf } from '../../core/identity/arguments.js';
import type { Catalog } from '../../core/rules.js';
import { compareAssignedIds } from '../../core/states/evidence.js';
import { inState } from '../../core/states/merge.js';
import { type Edit, type EditDraft, EditRefused, type SourceEditor } from '../../engines/source-editor.js';

export interface EditableState {
  readonly name: string;
  readonly folder: string;
  /** Its plan as the program stands. */
  readonly change: Change;
  /** Undefined where safeorder cannot edit the language. */
  readonly editor: SourceEditor | undefined;
}

export const ownEdit = (edit: Edit): Edit => ({ ...edit, resource: inState(edit.resource).own });

/**
 * Whether an import has read the old object. It leaves blank what the API does not return, but some types are imported
 * even where there is nothing, and then all is blank but what the id spells out.
 */
function readsTheSame(old: Resource, imported: Resource, id: string): boolean {
  const found = fieldsOf(imported.before?.tree());
  const isShown = (name: string): boolean =>
    old.before?.read([name]).every((value) => value.kind === 'known' && !value.sensitive) === true;
  const texts = Object.entries(fieldsOf(old.before?.tree())).filter(
    ([name, value]) =>
      typeof value === 'string' && name !== 'id' && name in found && !id.includes(value) && isShown(name),
  );
  const read = texts.filter(([name]) => (found[name] ?? '') !== '');
  return (texts.length === 0 || read.length > 0) && read.every(([name, value]) => found[name] === value);
}

export class StackEditor implements SourceEditor {
  /** By state and edits. A state whose edits have not changed is not planned again. */
  private readonly rehearsed = new Map<string, Change>();
  private readonly doubted = new Set<string>();

  constructor(
    private readonly states: readonly EditableState[],
    private readonly catalog: Catalog,
    private readonly merge: (changes: ReadonlyMap<string, Change>) => Change,
  ) {}

  /** The object may lie in another place than the state that imports it, so the import has to read the same values. */
  doubt({ address }: Resource): void {
    this.doubted.add(address);
  }

  describe(edit: Edit): string {
    return this.split([edit])
      .map(({ editor }) => editor.describe(ownEdit(edit)))
      .join();
  }

  draft(edits: readonly Edit[]): EditDraft {
    return { files: this.split(edits).flatMap(({ editor, own }) => editor.draft(own).files), steps: [] };
  }

  async rehearse(edits: readonly Edit[]): Promise<Change> {
    const change = this.merge(await this.plansWith(edits));
    const byAddress = new Map(change.resources.map((resource) => [resource.address, resource]));
    for (const edit of edits) {
      if (edit.kind !== 'import') continue;
      const { old, resource, id } = edit;
      const imported = byAddress.get(resource.address);
      const assigned = imported && compareAssignedIds(old, imported, this.catalog);
      const isSame = assigned
        ? assigned === 'same'
        : imported?.importing && (!this.doubted.has(old.address) || readsTheSame(old, imported, id));
      if (!isSame)
        throw new EditRefused(
          `what ${nameOf(resource)} finds through its provider is not the object of ${nameOf(old)}`,
        );
    }
    return change;
  }

  /** Each state's plan with its share of the edits. */
  async plansWith(edits: readonly Edit[]): Promise<Map<string, Change>> {
    const changes = new Map(this.states.map(({ name, change }) => [name, change]));
    for (const { name, editor, own } of this.split(edits)) {
      const key = JSON.stringify([name, own.map(({ kind, resource }) => `${kind} ${resource.address}`).sort()]);
      const change = this.rehearsed.get(key) ?? (await editor.rehearse(own));
      this.rehearsed.set(key, change);
      changes.set(name, change);
    }
    return changes;
  }

  private split(edits: readonly Edit[]): { name: string; editor: SourceEditor; own: Edit[] }[] {
    return [...groupBy(edits, ({ resource }) => inState(resource).state)].map(([name, share]) => {
      const editor = this.states.find((state) => state.name === name)?.editor;
      if (editor === undefined) throw new EditRefused(`the program of ${name} cannot be edited`);
      return { name, editor, own: share.map(ownEdit) };
    });
  }
}
