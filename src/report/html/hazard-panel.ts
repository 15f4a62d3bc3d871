/** The list of findings, and the account of each. The page's script shows one at a time. */
import type { Hazard } from '../../core/result.js';
import type { Finding } from '../findings.js';
import { describeValues } from '../members.js';
import { within } from '../moves.js';
import * as say from '../wording.js';
import { addressLabel, type PageContext } from './context.js';
import { markup, type Markup } from './markup.js';

const FILTER_FROM = 6;
/** A longer table may scroll, and not every browser shows that it does. */
const COUNT_FROM = 3;

export function hazardPanel(findings: readonly Finding[], context: PageContext): Markup {
  const choices = findings.map(({ worst, resources, details }) => {
    const { module, members } = details();
    const addresses = resources.map(context.name).join(', ');
    // The filter reads hidden text too.
    const subject = module
      ? markup`<code>${module}, ${say.count(members.length, 'object')}</code><span hidden>${addresses}</span>`
      : markup`<code>${addresses}</code>`;
    return markup`<li><button>${tags(worst)}<span class="rule">${worst.rule}</span> ${subject}</button></li>`;
  });
  const filter =
    findings.length >= FILTER_FROM &&
    markup`<input type="search" data-filters="hazards" placeholder="Filter by rule or address" aria-label="Filter hazards">`;
  return markup`<section class="panel findings">
    ${findings.length > 1 && markup`<nav class="scripted" aria-label="Hazards">${filter}<ul id="hazards" class="scrolls">${choices}</ul></nav>`}
    <div id="accounts">${findings.map((finding) => account(finding, context))}</div>
  </section>`;
}

function account(finding: Finding, { report, name, idOf }: PageContext): Markup {
  const { worst, rules, resources } = finding;
  const { summary, members, module, remedies, evidence } = finding.details();
  const rows = members.map((member) => {
    if (module !== undefined)
      return markup`<tr><td>${addressLabel(within(module, name(member.address)))}</td>
        <td><code>${describeValues(member)}</code></td></tr>`;
    const place = report.locate?.(member.address);
    return markup`<tr><td><span class="verb ${member.action}">${member.action}</span></td>
      <td>${addressLabel(name(member.address))} ${place && markup`<span class="quiet">${place.file}:${place.line}</span>`}</td>
      <td><code>${describeValues(member)}</code></td></tr>`;
  });
  return markup`<article data-resources="${resources.map(idOf).join(' ')}" hidden>
    <p>${tags(worst)}<span class="rule">${worst.rule}</span></p>
    <h2>${summary}</h2>
    <div class="members scrolls"><table aria-label="Resources">${rows}</table></div>
    ${members.length > COUNT_FROM && markup`<p class="quiet">${say.count(members.length, 'resource')} in all.</p>`}
    <dl>
      <dt>API rule</dt><dd>${say.describeRule(worst)} ${sourceOf(worst)}</dd>
      ${evidence && markup`<dt>Evidence</dt><dd>${say.EVIDENCE_MEANING[evidence]}</dd>`}
      <dt>When</dt><dd>${say.CERTAINTY_MEANING[worst.certainty]}</dd>
      <dt>Error</dt><dd>${say.expectedError(worst)}</dd>
      ${rules.length > 1 && markup`<dt>Also</dt><dd class="rule">${rules.slice(1).join(', ')}</dd>`}
      <dt>Remedy</dt><dd>${remedies.join(' ')}</dd>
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
