/** The list of hazards, and the account of each. The page's script shows one at a time. */
import type { Hazard } from '../../core/result.js';
import * as say from '../wording.js';
import type { Context } from './context.js';
import { markup, type Markup } from './markup.js';

const FILTER_FROM = 6;

export function hazardPanel(hazards: readonly Hazard[], context: Context): Markup {
  const choices = hazards.map((hazard) => {
    return markup`<li><button>${tags(hazard)}<span class="rule">${hazard.rule}</span>
      <code>${hazard.resources.map(context.name).join(', ')}</code></button></li>`;
  });
  const filter =
    hazards.length >= FILTER_FROM &&
    markup`<input type="search" data-filters="hazards" placeholder="Filter by rule or address" aria-label="Filter hazards">`;
  return markup`<section class="panel findings">
    ${hazards.length > 1 && markup`<nav class="scripted" aria-label="Hazards">${filter}<ul id="hazards" class="scrolls">${choices}</ul></nav>`}
    <div id="accounts">${hazards.map((hazard) => account(hazard, context))}</div>
  </section>`;
}

function account(hazard: Hazard, { report, name, idOf }: Context): Markup {
  const resources = hazard.resources.map((address) => {
    const place = report.locate?.(address);
    return markup`<li><code>${name(address)}</code>
      ${place && markup`<span class="quiet">${place.file}:${place.line}</span>`}</li>`;
  });
  return markup`<article data-resources="${hazard.resources.map(idOf).join(' ')}" hidden>
    <p>${tags(hazard)}<span class="rule">${hazard.rule}</span></p>
    <h2>${hazard.summary}</h2>
    <dl>
      <dt>Resources</dt><dd><ul class="scrolls">${resources}</ul></dd>
      <dt>API rule</dt><dd>${say.describeRule(hazard)} ${sourceOf(hazard)}</dd>
      <dt>When</dt><dd>${say.CERTAINTY_MEANING[hazard.certainty]}</dd>
      <dt>Error</dt><dd>${say.expectedError(hazard)}</dd>
      <dt>Remedy</dt><dd>${hazard.remedy.summary}</dd>
    </dl>
  </article>`;
}

function tags(hazard: Hazard): Markup[] {
  return say.tagsOf(hazard).map((tag) => markup`<span class="tag ${tag}">${tag}</span> `);
}

function sourceOf(hazard: Hazard): Markup | string | null {
  const link = say.linkOf(hazard);
  return link ? markup`<a href="${link}" rel="noreferrer">Source</a>` : hazard.source;
}
