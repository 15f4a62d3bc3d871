import type { Verb } from '../../core/change.js';
import type { StateAction, Step } from '../../core/result.js';
import { namerFor, type Namer, type Report } from '../report.js';
import { markup, type Markup } from './markup.js';

/** What the parts of the page look up. */
export interface PageContext {
  readonly report: Report;
  readonly name: Namer;
  /** A number by which the page's script finds every mention of a resource. */
  readonly idOf: (address: string) => number;
  /** The stages that deal with an operation, counted from 1; none when there is no schedule. */
  readonly stagesOf: (verb: Verb, address: string) => readonly number[];
  /** A change to the state takes the place of the operation, which never runs. */
  readonly isAvoided: (verb: Verb, address: string) => boolean;
}

export function contextFor(report: Report): PageContext {
  const ids = new Map(report.change.resources.map(({ address }, index) => [address, index]));
  const stages = report.result.schedule?.stages ?? [];
  const placed = new Map<string, number[]>();
  for (const [index, stage] of stages.entries()) {
    const note = (verb: string, address: string): void => {
      const key = `${verb} ${address}`;
      placed.set(key, [...new Set([...(placed.get(key) ?? []), index + 1])]);
    };
    for (const step of stage.steps) {
      note(step.verb, step.address);
      // A remedy may carry out a planned update as a delete and a create.
      note('update', step.address);
    }
    for (const action of stage.state) {
      if (action.action !== 'park') note('delete', action.from);
      if (action.action === 'adopt' || action.action === 'import') note('create', action.to);
    }
  }
  const run = new Set(stages.flatMap(({ steps }) => steps.map(({ verb, address }) => `${verb} ${address}`)));
  return {
    report,
    name: namerFor(report.change),
    idOf: (address) => ids.get(address) ?? -1,
    isAvoided: (verb, address) =>
      verb !== 'update' && placed.has(`${verb} ${address}`) && !run.has(`${verb} ${address}`),
    stagesOf: (verb, address) => placed.get(`${verb} ${address}`) ?? (stages.length > 0 ? [stages.length] : []),
  };
}

/** A verb and what it acts on, as every list on the page shows them. */
export function operationLabel(verb: Step['verb'] | 'replace' | StateAction['action'], name: string): Markup {
  return markup`<span class="verb ${verb}">${verb}</span> ${addressLabel(name)}`;
}

/** An address has no spaces, and a browser would break a long one in the middle of a word. */
export function addressLabel(name: string): Markup {
  const parts = name.split(/(?<=\.)/).map((part, index) => markup`${index > 0 && markup`<wbr>`}${part}`);
  return markup`<code>${parts}</code>`;
}
