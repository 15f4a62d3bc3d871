/** For several states, in place of one schedule: the order to apply them in, and what was read of each. */
import type { Report } from '../report.js';
import { adviceOf, describeState, type StatesReport } from '../states/advice.js';
import { shellLine } from '../text.js';
import { markup, type Markup } from './markup.js';

export function statesPanel(report: Report, states: StatesReport): Markup {
  const { impasse } = report.result;
  const advice = adviceOf(report, states).map(({ title, items }) => {
    const blocks = items.map(({ text, details, commands }) => {
      return markup`<p>${text}</p>
        ${details.length > 0 && markup`<ul class="steps scrolls">${details.map((line) => markup`<li>${line}</li>`)}</ul>`}
        ${commands.length > 0 && markup`<ul class="commands scrolls">${commands.map((words) => markup`<li><code>${shellLine(words)}</code></li>`)}</ul>`}`;
    });
    return markup`<header><h2>${title}</h2></header>${blocks}`;
  });
  const rows = states.states.map(describeState).map(([name, ...facts]) => {
    return markup`<li><code>${name}</code> <span class="remark">${facts.join('; ')}</span></li>`;
  });
  return markup`<section class="panel ${impasse ? 'unsafe' : 'safe'}">
    ${impasse && markup`<header><h2>No safe order</h2></header><p>${impasse.reason}</p>`}
    ${advice}
    <header><h2>States</h2></header><ul class="steps scrolls">${rows}</ul>
  </section>`;
}
