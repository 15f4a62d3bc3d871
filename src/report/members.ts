/** The rows of a finding's table: each resource, what the plan does to it, and the key that the rule reads there. */
import type { Action, Resource } from '../core/change.js';
import { groupBy } from '../core/graph.js';
import { memoized, once } from '../core/lazy.js';
import { rangeOf, type Selector } from '../core/rules.js';
import { type Span, spansOf } from '../core/spans.js';
import { Timeline } from '../core/timeline.js';
import { describeValue } from '../core/values.js';
import type { Report } from './report.js';

export interface Member {
  readonly address: string;
  readonly action: Action;
  /** Null where the rule reads no key, or one that is more than one attribute. */
  readonly attribute: string | null;
  /** The key that it holds before and after the plan, or null when it holds none. */
  readonly before: string | null;
  readonly after: string | null;
}

/** Past this many, an object's keys are counted. */
const KEYS_SHOWN = 3;

const valuesOf = ({ key, range }: Span): Span['key'] => [...key, ...range];

const namesOf = ({ selector }: Span): (string | undefined)[] =>
  [...selector.key, ...rangeOf(selector)].map(({ from }) => from[0]?.split('.').at(-1));

function attributeOf(span: Span | undefined): string | null {
  const [name = null, ...others] = span === undefined ? [] : namesOf(span);
  return others.length === 0 ? name : null;
}

/** A key of several parts carries their names itself. */
function describeKey(span: Span): string {
  const names = namesOf(span);
  const named = (text: string, index: number): string =>
    names.length > 1 && names[index] ? `${names[index]} ${text}` : text;
  return valuesOf(span).map(describeValue).map(named).join(', ');
}

function describeKeys(spans: readonly Span[], secret: boolean): string | null {
  const keys = [...new Set(spans.map(describeKey))].filter(Boolean);
  if (keys.length === 0) return null;
  if (secret) return '(sensitive)';
  return keys.slice(0, KEYS_SHOWN).join('; ') + (keys.length > KEYS_SHOWN ? `; ${keys.length - KEYS_SHOWN} more` : '');
}

export type MemberReader = (rows: readonly (readonly [Resource, Selector | undefined])[]) => Member[];

export function memberReader({ change }: Report): MemberReader {
  const timeline = once(() => new Timeline(change));
  const livesOf = memoized((type: string) => groupBy(timeline().livesOf([type]), (life) => life.resource));
  const spansAt = (resource: Resource, selector: Selector | undefined): Span[] => {
    const lives = livesOf(resource.type).get(resource) ?? [];
    return selector === undefined ? [] : lives.flatMap((life) => spansOf(selector, life, timeline()));
  };
  return (rows) => {
    const read = rows.map(([resource, selector]) => ({ resource, spans: spansAt(resource, selector) }));
    // The members hold each other's keys, so one that is a secret anywhere would show in a neighbour's row.
    const secret = read.some(({ spans }) =>
      spans.some((span) => valuesOf(span).some((value) => value.kind === 'known' && value.sensitive)),
    );
    return read.map(({ resource: { address, action }, spans }) => {
      const [old, fresh] = [
        spans.filter(({ start }) => start === undefined),
        spans.filter(({ end }) => end === undefined),
      ];
      const attribute = attributeOf(spans[0]);
      return { address, action, attribute, before: describeKeys(old, secret), after: describeKeys(fresh, secret) };
    });
  };
}

/** As in "priority 7 → 5". Empty when the rule reads no key. */
export function describeValues({ attribute, before, after }: Member): string {
  const values = [...new Set([before, after])].filter((value) => value !== null);
  return values.length === 0 ? '' : `${attribute === null ? '' : `${attribute} `}${values.join(' → ')}`;
}
