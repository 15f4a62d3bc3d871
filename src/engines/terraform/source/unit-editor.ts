/** Drafts `removed` and `import` blocks as a new file in a Terragrunt unit. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../../../core/change.js';
import { EditRefused, type Edit, type SourceEditor } from '../../source-editor.js';
import { blockOf } from '../address.js';
import { importBlock, releasingBlocks, removedBlock } from './blocks.js';
import { describeEdit } from './editor.js';

export function unitEditor(folder: string, change: Change, plan: (blocks: string) => Promise<Change>): SourceEditor {
  const textOf = (edits: readonly Edit[]): string => {
    const blocks = edits.map((edit) => {
      const { address, type } = edit.resource;
      if (edit.kind === 'import') return importBlock(address, edit.id);
      if (edit.kind !== 'forget') throw new EditRefused("the unit's module is not edited");
      const isOnly = change.resources.every((each) => each === edit.resource || blockOf(each.address) !== address);
      return address === blockOf(address) && isOnly ? removedBlock(address) : releasingBlocks(address, type);
    });
    return `${blocks.join('\n\n')}\n`;
  };
  return {
    describe: describeEdit,
    draft(edits) {
      // A file of the unit takes the place of the module's file of that name, so the name must be one that no module has.
      let path = join(folder, 'safeorder_moves.tf');
      for (let number = 2; existsSync(path); number++) path = join(folder, `safeorder_moves_${number}.tf`);
      return { files: [{ path, before: undefined, after: textOf(edits) }], steps: [] };
    },
    rehearse: (edits) => plan(textOf(edits)),
  };
}
