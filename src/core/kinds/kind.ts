import type { Precedence } from '../graph.js';
import type { Rule } from '../rules.js';
import type { Span } from '../spans.js';
import type { Timeline } from '../timeline.js';

interface RequirementBase {
  readonly rule: Rule;
  /** False when it hangs on an unknown. */
  readonly sure: boolean;
  /** The holder of a key, or the object that is named. */
  readonly subject: Span;
  /** The claimant of that key, or the referrer. */
  readonly other: Span;
  /** Two entries stand for one object, and `subject` takes it away from `other`. No API reports that. */
  readonly twin?: true;
  /** The API goes on holding the key of `subject`, which no entry then stands for. */
  readonly leftBehind?: true;
  /** What is wrong if it is not met, in a sentence. */
  describe(): string;
}

/** What a rule asks of the order of one change. */
export type Requirement =
  | (RequirementBase & {
      readonly shape: 'before';
      readonly first: number;
      readonly then: number;
      /** Keeping this order is harmful too, as it leaves the object absent; only doing without the delete is safe. */
      readonly leavesGap?: true;
      /** Even in this order the API may refuse for a while, and the operation is then tried again. */
      readonly lags?: true;
      /** Out of order, `then` goes through, and it is `first` that is refused afterwards. */
      readonly firstFails?: true;
      /** Bringing this order about could break a plan that works, so it is only told. */
      readonly mayHarm?: true;
      /** Another order that would do as well. */
      readonly unless?: readonly [first: number, then: number];
    })
  /** No order of the present operations keeps the rule. `successor` is the span that takes the subject's place, if any does. */
  | (RequirementBase & {
      readonly shape: 'never';
      readonly nodes: readonly number[];
      readonly successor?: Span | undefined;
      /** The child's delete, and then the parent's, which needs the child. */
      readonly cascade?: true;
    })
  /** No two of the nodes may run at once. */
  | (RequirementBase & { readonly shape: 'apart'; readonly nodes: readonly number[] });

export type Before = Extract<Requirement, { shape: 'before' }>;

/** The order once the other rules have had their way, for a kind that has a choice of what to require. */
export interface ExpectedOrder {
  readonly withLifecycle: Precedence;
  readonly withoutLifecycle: Precedence;
}

export interface Kind<R extends Rule> {
  /** Breaking it gives no error. */
  readonly silent: boolean;
  requirements(rule: R, timeline: Timeline, order: Precedence, expected: ExpectedOrder): Iterable<Requirement>;
}

export function nodesOf(requirement: Requirement): readonly number[] {
  return requirement.shape === 'before' ? [requirement.first, requirement.then] : requirement.nodes;
}
