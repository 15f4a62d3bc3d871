/** What `apply` prints while it runs, and when it is done. */
import type { Result, Stage } from '../core/result.js';
import { stageTitle } from './stage-title.js';
import { Screen, type Style } from './style.js';
import { count } from './wording.js';

type Event =
  | { readonly kind: 'engine' | 'notice'; readonly text: string }
  | { readonly kind: 'stage'; readonly index: number; readonly count: number; readonly stage: Stage };

/** The engine's colours pass. Any other escape code can only have come from a value, and would act on the terminal. */
// eslint-disable-next-line no-control-regex
const FOREIGN_CONTROL = /\x1b(?!\[[\d;]*(?:m|$)|$)|[\x00-\x08\x0b\x0c\x0e-\x1a\x1c-\x1f\x7f-\x9f]/g;

export function renderEvent(event: Event, style: Style): string {
  const screen = new Screen(style);
  if (event.kind === 'stage') {
    screen.paragraph(
      `Stage ${event.index + 1} of ${event.count}: ${stageTitle(event.stage, String)}`,
      screen.colors.bold,
    );
    return `\n${screen.toString()}`;
  }
  if (event.kind === 'notice') {
    screen.paragraph(event.text, screen.colors.dim);
    return screen.toString();
  }
  const text = event.text.replace(FOREIGN_CONTROL, '\ufffd');
  return style.color ? text : text.replaceAll('\x1b', '\ufffd');
}

export function renderOutcome(
  {
    status,
    result,
    remaining,
  }: { readonly status: string; readonly result: Result; readonly remaining: readonly string[] | null },
  style: Style,
): string {
  const screen = new Screen(style);
  const how = result.schedule === null ? 'in one step' : `in ${count(result.schedule.stages.length, 'stage')}`;
  if (status === 'declined') {
    screen.paragraph('Not approved; nothing was changed.');
  } else if (remaining === null || remaining.length === 0) {
    screen.paragraph(`Applied ${how}.${remaining === null ? '' : ' The plan is now empty.'}`, screen.colors.green);
  } else {
    screen.paragraph(
      `Applied ${how}, but a new plan is not empty. Run the command again to review it:`,
      screen.colors.yellow,
    );
    for (const line of remaining.slice(0, 20)) screen.paragraph(line, String, 2);
  }
  return `\n${screen.toString()}`;
}
