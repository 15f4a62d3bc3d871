/** Draws the engine's order: one operation a row, and an arc for each wait. */
import type { Hazard } from '../../core/result.js';
import { number, silentHarm } from '../wording.js';
import { operationLabel, type PageContext } from './context.js';
import type { Excerpt } from './excerpt.js';
import { markup, type Markup } from './markup.js';

export function orderDrawing(excerpt: Excerpt, hazard: Hazard | undefined, context: PageContext): Markup {
  const { rows, waits } = excerpt;
  const step = hazard?.failingOrder[hazard.failsAt];
  const failing = rows.findIndex(({ verb, address }) => verb === step?.verb && address === step.address);
  const total = context.report.change.operations.length;
  if (total === 0) return markup`<p class="quiet">The plan changes no resource.</p>`;

  const items = rows.map(({ verb, address }, row) => {
    const stages = context.stagesOf(verb, address);
    const when = context.isAvoided(verb, address) ? 'avoided' : `stage ${stages.join(', ')}`;
    const awaited = waits.filter(({ to }) => to === row).map(({ from }) => from + 1);
    const classes = [
      row === failing && 'failing',
      hazard && !hazard.resources.includes(address) && 'bystander',
      awaited.length > 0 && 'waits',
    ];
    return markup`<li class="${classes.filter(Boolean).join(' ')}" data-stages="${stages.join(' ')}">
      <span class="dot">${row + 1}</span>
      <span class="what">${operationLabel(verb, context.name(address))}
        ${awaited.length > 0 && markup`<span class="spoken">, after ${awaited.join(' and ')}</span>`}
        ${row === failing && hazard && markup`<strong class="failure">${failureOf(hazard)}</strong>`}
      </span>
      ${stages.length > 0 && markup`<span class="when">${when}</span>`}
    </li>`;
  });
  const extent = rows.length < total && ` Showing ${rows.length} of ${number(total)} operations.`;
  const key =
    waits.length > 0
      ? 'An arrow is a wait. Operations with no path between them race.'
      : 'The plan shows no wait between these.';
  return markup`<div class="graph">
      ${waits.map(arc)}
      <ol>${items}</ol>
    </div>
    <p class="quiet">${key}${extent}</p>`;
}

/** The style sheet stretches an arc from one row to the other, whatever their heights. A longer one swings wider. */
function arc({ from, to }: Excerpt['waits'][number]): Markup {
  const x = Math.round(-10 + 32 / Math.sqrt(to - from));
  return markup`<svg class="from-${from} to-${to}" viewBox="0 0 40 10" preserveAspectRatio="none" aria-hidden="true">
    <path d="M40 0C${x} 0 ${x} 10 34 10"/></svg>`;
}

function failureOf(hazard: Hazard): string {
  if (hazard.silent) return `✕ succeeds, and ${silentHarm(hazard).outcome}`;
  const verb = hazard.certainty === 'possible' ? 'may fail' : 'fails';
  return hazard.error ? `✕ ${verb}: ${hazard.error}` : `✕ ${verb}`;
}
