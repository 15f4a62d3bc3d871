/** One page that needs nothing else: the engine's order, with the failing step, beside the safe schedule. */
import { createHash } from 'node:crypto';
import { nameOf } from '../core/change.js';
import type { Hazard } from '../core/result.js';
import { consequencesOf } from './consequences.js';
import { caveatsOf } from './coverage.js';
import { findingsOf } from './findings.js';
import { contextFor, operationLabel, type PageContext } from './html/context.js';
import { OrderExcerpts } from './html/excerpt.js';
import { hazardPanel } from './html/hazard-panel.js';
import { Markup, markup, type Content } from './html/markup.js';
import { orderDrawing } from './html/order-panel.js';
import { schedulePanel } from './html/schedule-panel.js';
import { SCRIPT } from './html/script.js';
import { statesPanel } from './html/states-panel.js';
import { STYLES } from './html/styles.js';
import { nextStepOf } from './next.js';
import type { Report } from './report.js';
import { orderSummary } from './states/advice.js';
import { shellWords } from './text.js';
import * as say from './wording.js';

/** A drawing can take a walk through the whole order. Findings past this many get their failing order as a list. */
export const MOST_DRAWINGS = 500;

export function renderHtml(report: Report): string {
  const { result } = report;
  const context = contextFor(report);
  const findings = findingsOf(report);
  const headline = say.headline(result, findings.length);
  const caveats = caveatsOf(report).map(({ lead, types }) => markup`<p>${lead}: <code>${types.join(', ')}</code></p>`);
  const policy = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLES)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const page = markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>safeorder: ${headline}</title>
      <style>${new Markup(STYLES)}</style>
      <script>${new Markup(SCRIPT)}</script>
    </head>
    <body>
      <header>
        <div class="quiet">safeorder ${report.toolVersion} · ${result.engine}</div>
        <h1>${headline}</h1>
        <p>Plan: ${say.planSummary(result)}. ${report.states ? orderSummary(report, report.states) : say.scheduleSummary(report)}</p>
        ${caveats.length > 0 && markup`<div class="uncovered">${caveats}</div>`}
      </header>
      <main>
        ${consequencesPanel(report)}
        ${findings.length > 0 && hazardPanel(findings, context)}
        ${orderPanel(
          findings.map(({ worst }) => worst),
          context,
        )}
        ${report.states ? statesPanel(report, report.states) : schedulePanel(context)}
        ${appendices(context)}
      </main>
    </body>
    </html>`;
  return `${page.source}\n`;
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function consequencesPanel(report: Report): Content {
  const topics = consequencesOf(report).map(({ title, tone, lines }) => {
    return markup`<dt>${title}${lines.length > 1 && ` (${say.number(lines.length)})`}</dt><dd class="${tone}"><ul class="scrolls">${lines.map((line) => markup`<li>${line}</li>`)}</ul></dd>`;
  });
  const next = report.states ? undefined : nextStepOf(report);
  if (next)
    topics.push(
      markup`<dt>Next</dt><dd class="scrolls">${next.lead} <code class="next">${shellWords(next.words)}</code></dd>`,
    );
  return (
    topics.length > 0 &&
    markup`<section class="panel consequences" aria-label="Consequences"><dl>${topics}</dl></section>`
  );
}

function orderPanel(hazards: readonly Hazard[], context: PageContext): Markup {
  const excerpts = new OrderExcerpts(context.report.change);
  const drawings = hazards.map((hazard, index) => {
    if (index >= MOST_DRAWINGS) return failingList(hazard, context);
    return orderDrawing(excerpts.around(hazard.failingOrder, hazard.resources), hazard, context);
  });
  if (hazards.length === 0) drawings.push(orderDrawing(excerpts.around([], []), undefined, context));
  return markup`<section class="panel ${hazards.length > 0 ? 'unsafe' : 'safe'}">
    <header><h2>The engine's order</h2></header>
    <div id="drawings">${drawings.map((drawing) => markup`<div hidden>${drawing}</div>`)}</div>
  </section>`;
}

function failingList(hazard: Hazard, { name }: PageContext): Markup {
  const items = hazard.failingOrder.map((each) => {
    return markup`<li>${operationLabel(each.verb, name(each.address))}${say.outcomeOf(each, hazard)}</li>`;
  });
  return markup`<ol class="steps scrolls">${items}</ol>
    <p class="quiet">This order breaks the rule. Only the first ${MOST_DRAWINGS} findings are drawn.</p>`;
}

function appendices({ report: { result, change }, name }: PageContext): Content {
  const waived = result.waived.map(({ hazard, reason }) => {
    return markup`<code>${hazard.rule}</code> on <code>${hazard.resources.map(name).join(', ')}</code>: ${reason}`;
  });
  const unused = result.unusedWaivers.map(
    ({ rule, address }) => markup`<code>${rule}</code> on <code>${address}</code>`,
  );
  const changes = change.resources.flatMap((resource) => {
    return resource.action === 'keep' ? [] : markup`<li>${operationLabel(resource.action, nameOf(resource))}</li>`;
  });
  return [
    appendix('Notes', result.notes),
    appendix('Waived findings', waived),
    appendix('Waivers that matched nothing', unused),
    changes.length > 0 &&
      markup`<details class="panel appendix"><summary>All changes (${say.number(changes.length)})</summary>
        <input class="scripted" type="search" data-filters="changes" placeholder="Filter" aria-label="Filter changes">
        <ul id="changes" class="scrolls">${changes}</ul>
      </details>`,
  ];
}

function appendix(title: string, items: readonly Content[]): Content {
  if (items.length === 0) return undefined;
  return markup`<details class="panel appendix" open><summary>${title} (${say.number(items.length)})</summary>
    <ul class="scrolls">${items.map((item) => markup`<li>${item}</li>`)}</ul></details>`;
}
