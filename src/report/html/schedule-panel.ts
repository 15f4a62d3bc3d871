/** The safe schedule, as stages to step through. */
import type { Cost, Impasse, Stage, StateAction, Step } from '../../core/result.js';
import { byHandNote } from '../by-hand.js';
import { flagFor } from '../flags.js';
import { type AddressMove, byModule, describeMove } from '../moves.js';
import { stageTitle } from '../stage-title.js';
import { shellLine } from '../text.js';
import * as say from '../wording.js';
import { operationLabel, type PageContext } from './context.js';
import { markup, type Markup } from './markup.js';

export function schedulePanel(context: PageContext): Markup {
  const { schedule, impasse } = context.report.result;
  if (impasse) return impassePanel(impasse, context);
  if (!schedule) {
    return markup`<section class="panel safe"><header><h2>The schedule</h2></header>
      <p>${say.APPLIED_AS_IT_IS}</p></section>`;
  }
  const stages = schedule.stages.map((stage, index) => {
    return stageItem(stage, index, index === schedule.stages.length - 1, context);
  });
  return markup`<section class="panel safe">
    <header>
      <h2>The safe schedule</h2>
      <div class="stepper scripted">
        <button id="previous" aria-label="Previous stage" aria-keyshortcuts="ArrowLeft">←</button>
        <output id="position"></output>
        <button id="next" aria-label="Next stage" aria-keyshortcuts="ArrowRight">→</button>
      </div>
    </header>
    <ol id="stages">${stages}</ol>
    <p class="quiet scripted">The ← and → keys step through the stages.</p>
  </section>`;
}

function stageItem(stage: Stage, index: number, last: boolean, context: PageContext): Markup {
  const commands = context.report.commands?.[index] ?? [];
  const caveat = byHandNote(context.report, index);
  // The list of steps has said already what is adopted or imported.
  const costs = stage.costs.filter(({ kind }) => kind !== 'adopt' && kind !== 'import');
  const flags = new Set(stage.costs.flatMap((cost) => flagFor(cost) ?? []));
  const { modules, others } = byModule(stage.state, context.report.change);
  return markup`<li class="stage">
    <button class="stage-title">
      <span class="dot">${index + 1}</span>
      <span><strong>${stageTitle(stage, context.name)}</strong>
        ${[...flags].map((flag) => markup`<span class="tag possible">${flag}</span> `)}</span>
    </button>
    <div class="stage-body" hidden>
      <ul class="steps scrolls">
        ${modules.map(moduleItem)}
        ${others.map((action) => stateItem(action, context))}
        ${stage.steps.map((step) => stepItem(step, context))}
        ${last && stage.steps.length + stage.state.length === 0 && markup`<li class="quiet">${say.LAST_STAGE_TAKES_THE_REST}</li>`}
      </ul>
      ${costs.length > 0 && costList(costs, context)}
      <details><summary>Why</summary><p>${stage.reason}</p></details>
      ${(commands.length > 0 || caveat !== undefined) && commandList(commands, caveat)}
    </div>
  </li>`;
}

function costList(costs: readonly Cost[], { idOf }: PageContext): Markup {
  const items = costs.map((cost) => markup`<li data-resource="${idOf(cost.address)}">${say.describeCost(cost)}</li>`);
  return markup`<ul class="costs scrolls" aria-label="Costs">${items}</ul>`;
}

function commandList(commands: readonly (readonly string[])[], caveat: string | undefined): Markup {
  const lines = commands.map((argv) => markup`<li><code>${shellLine(argv)}</code></li>`);
  return markup`<details><summary>Commands</summary>${caveat && markup`<p>${caveat}</p>`}<ul class="commands scrolls">${lines}</ul></details>`;
}

function moduleItem(move: AddressMove<{ from: string; to: string }>): Markup {
  return markup`<li><span class="verb adopt">adopt</span> ${say.count(move.renames.length, 'object')}
    ${describeMove(move)}</li>`;
}

function stateItem(action: StateAction, { name, idOf }: PageContext): Markup {
  const preposition = action.action === 'park' ? 'at' : 'as';
  const destination = action.action !== 'forget' && markup`${preposition} <code>${name(action.to)}</code>, `;
  return markup`<li data-resource="${idOf(action.from)}">${operationLabel(action.action, name(action.from))}
    <span class="remark">${destination}in the state only</span></li>`;
}

function stepItem(step: Step, { name, idOf }: PageContext): Markup {
  const remarks = say.stepRemarks(step, name).join('; ');
  return markup`<li data-resource="${idOf(step.address)}">${operationLabel(step.verb, name(step.address))}
    ${remarks && markup`<span class="remark">${remarks}</span>`}</li>`;
}

function impassePanel(impasse: Impasse, { name }: PageContext): Markup {
  const operations = impasse.operations.map(({ verb, address }) => {
    return markup`<li>${operationLabel(verb, name(address))}</li>`;
  });
  return markup`<section class="panel unsafe"><header><h2>No safe schedule</h2></header>
    <p>${impasse.reason}</p>
    <ul class="steps scrolls">${operations}</ul>
    <p class="quiet">These operations conflict under ${impasse.rules.join(', ')}.</p>
  </section>`;
}
