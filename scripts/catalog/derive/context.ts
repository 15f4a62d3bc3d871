import type { RuleSource } from '../../../src/catalog/format.js';
import type { Rule } from '../../../src/core/rules.js';
import type { ProviderSchema } from '../provider-schemas.js';
import type { Identity, SourceName } from './statements.js';

/** What every generator of one provider's rules starts from. */
export interface Context {
  readonly schema: ProviderSchema;
  /** Only those that are made of the type's arguments. */
  readonly identities: readonly Identity[];
  readonly handWritten: readonly Rule[];
}

/** A rule before its keys are checked. */
export interface Candidate {
  readonly rule: RuleSource;
  /** Where its keys come from. That source has no say in the check. */
  readonly from?: SourceName;
  /** The arguments that its key leaves out on purpose. */
  readonly wider?: readonly string[];
  /** A second source bears the key out in another way than by naming its arguments. */
  readonly borneOut?: boolean;
}

/** Whether a hand-written rule already says that this argument names an object of the type. With none given, any does. */
export function isKeyedByHand({ handWritten }: Context, type: string, argument?: string): boolean {
  return handWritten.some(
    (rule) =>
      (rule.kind === 'unique' || rule.kind === 'clobber') &&
      rule.holders.some(
        ({ types, key, when, owner }) =>
          types.includes(type) &&
          (argument === undefined || (!when && !owner && key.some(({ from }) => from.includes(argument)))),
      ),
  );
}
