/** Draws the engine's order: one operation a row, and an arc for each wait. */
import type { Hazard } from '../../core/result.js';
import { number } from '../wording.js';
import { operationLabel, type Context } from './context.js';
import type { Excerpt } from './excerpt.js';
import { markup, type Markup } from './markup.js';

/** In the drawing's own units. It is stretched over rows of equal height. */
const ROW = 10;
const GUTTER = 40;

export function orderDrawing(excerpt: Excerpt, hazard: Hazard | undefined, context: Context): Markup {
  const { rows, waits, failing } = excerpt;
  const total = context.report.change.operations.length;
  if (total === 0) return markup`<p class="quiet">The plan changes no resource.</p>`;

  const items = rows.map(({ verb, address }, row) => {
    const stages = context.stagesOf(verb, address);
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
      ${stages.length > 0 && markup`<span class="when">stage ${stages.join(', ')}</span>`}
    </li>`;
  });
  const extent = rows.length < total && ` Showing ${rows.length} of ${number(total)} operations.`;
  const key = waits.length > 0 ? 'An arrow is a wait; the engine orders nothing else.' : 'None waits for another.';
  return markup`<div class="graph">
      <svg viewBox="0 0 ${GUTTER} ${rows.length * ROW}" preserveAspectRatio="none" aria-hidden="true">
        ${waits.map(arc)}
      </svg>
      <ol>${items}</ol>
    </div>
    <p class="quiet">${key}${extent}</p>`;
}

function arc({ from, to }: Excerpt['waits'][number]): Markup {
  const x = Math.round(-10 + 32 / Math.sqrt(to - from));
  const [top, bottom] = [(from + 0.5) * ROW, (to + 0.5) * ROW];
  return markup`<path d="M${GUTTER} ${top + 1}C${x} ${top + 1} ${x} ${bottom} ${GUTTER - 6} ${bottom}"/>`;
}

function failureOf(hazard: Hazard): string {
  if (hazard.silent) return '✕ succeeds, and the object is gone';
  const verb = hazard.certainty === 'possible' ? 'may fail' : 'fails';
  return hazard.error ? `✕ ${verb}: ${hazard.error}` : `✕ ${verb}`;
}
