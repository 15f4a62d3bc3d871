import { nameOf } from '../../core/change.js';
import { Screen, type Style } from '../../report/style.js';
import { count, describeDestroyed } from '../../report/wording.js';
import { diffOf } from '../print-fix.js';
import type { MoveFix } from './fix-moves.js';

export function printMoveFix({ moves, files, mask, left }: MoveFix, written: boolean, style: Style): string {
  const [head, foot] = [new Screen(style), new Screen(style)];
  const { bold, green, red, yellow } = head.colors;
  for (const { move, proved, edits, obstacle, updates } of moves) {
    head.paragraph(
      `${nameOf(move.from)} ${proved || move.sure ? 'moves' : 'may be moving'} to ${nameOf(move.to)}`,
      bold,
    );
    head.field('why', [move.reason]);
    head.field(proved ? 'fix' : 'needs', edits, { paint: proved ? green : String });
    head.field(
      'cost',
      updates ? ['Its arguments differ from the object, which the apply then updates in place.'] : [],
      { paint: yellow },
    );
    head.field('not made', proved ? [] : [`${obstacle}.`], { paint: red });
    head.gap();
  }

  const hazards = left.hazards.length === 0 ? 'no hazard' : count(left.hazards.length, 'hazard');
  if (moves.length === 0) foot.paragraph(`No object moves between these states. They have ${hazards}.`, bold);
  if (files.length > 0) {
    foot.paragraph(`Planned and checked again: ${hazards} left.`, bold);
    foot.paragraph(
      written
        ? `Wrote ${count(files.length, 'file')}.`
        : 'Nothing was written. Run again with --write to make this change.',
    );
  }
  for (const each of left.destroyed) foot.paragraph(describeDestroyed(each), yellow);
  if (left.hazards.length > 0) {
    foot.paragraph('`safeorder check` with the same folders says what to do about what is left.');
  } else if (files.length > 0 && moves.every(({ proved }) => proved)) {
    foot.paragraph(
      'Then plan and apply the states as usual. Afterwards delete the import blocks: their ids belong to this state, and would mislead another workspace.',
    );
  }
  return head.toString() + files.map((file) => `${diffOf(file, mask, head.colors)}\n`).join('') + foot.toString();
}
