/** The text for several states: what was read, the findings as for one plan, and last the order to apply them in. */
import type { RenderOptions } from '../render.js';
import type { Report } from '../report.js';
import { Screen } from '../style.js';
import { renderText } from '../terminal.js';
import { count, number } from '../wording.js';
import { adviceOf, describeState, orderSummary, type StatesReport } from './advice.js';

const LOG_WIDTH = 120;
const LIST_LIMIT = 10;

export function renderStatesText(report: Report, states: StatesReport, { style, schedule }: RenderOptions): string {
  const [head, foot] = [0, 1].map(() => new Screen({ ...style, width: Math.min(style.width, LOG_WIDTH) })) as [
    Screen,
    Screen,
  ];
  const list = <Item>(screen: Screen, items: readonly Item[], write: (shown: readonly Item[]) => void): void => {
    const shown = style.verbose || items.length <= LIST_LIMIT + 1 ? items : items.slice(0, LIST_LIMIT);
    write(shown);
    if (shown.length < items.length)
      screen.paragraph(`and ${number(items.length - shown.length)} more (--verbose lists them all)`, String, 4);
  };

  head.paragraph(`${count(states.states.length, 'state')}:`, head.colors.bold);
  list(head, states.states, (shown) => head.table(shown.map(describeState), 2));

  foot.paragraph(orderSummary(report, states));
  for (const { title, items } of adviceOf(report, states, schedule || style.verbose === true)) {
    foot.gap();
    foot.paragraph(title, foot.colors.bold);
    for (const { text, details, commands } of items) {
      foot.paragraph(text, String, 2, 2);
      list(foot, details, (shown) => shown.forEach((line) => foot.paragraph(line, String, 4, 2)));
      foot.commands('Run', commands);
    }
  }
  return [head, renderText(report, { style, schedule: false, applying: true }), foot].join('\n');
}
