/** Turns an entry of `types` into a fact as the core uses it. */
import type { TypeFact } from '../core/rules.js';
import type { Provider } from './entry.js';
import { listed, type TypeFactSource } from './format.js';
import { compileConditions, compilePart, type Cursor, defined, withAliases } from './parts.js';

export function compileTypeFact(source: TypeFactSource, providers: readonly Provider[], cursor: Cursor): TypeFact {
  const { type, when, holds, import_id, same_as, import_id_from_old, import_id_search, comes_with_parent, retry } =
    source;
  if (import_id_from_old !== undefined && same_as === undefined) {
    throw cursor.at('import_id_from_old').fault('"import_id_from_old" needs "same_as".', 'Name the old types there.');
  }
  if ([holds, import_id, same_as, import_id_search, comes_with_parent, retry].every((field) => field === undefined)) {
    throw cursor.fault('This says nothing of its types.', 'Add "holds", "import_id" or "same_as".');
  }
  if (retry !== undefined && when !== undefined)
    throw cursor.at('when').fault('A "retry" holds for every object of its types.', 'Give it an entry with no "when".');
  return defined({
    types: withAliases(type, providers),
    when: when && compileConditions(when, cursor.at('when')),
    holds,
    retry: retry && listed(retry),
    comesWithParent: comes_with_parent,
    importId: import_id === undefined ? undefined : compilePart(import_id, cursor.at('import_id')),
    sameAs: same_as === undefined ? undefined : withAliases(same_as, providers),
    importIdFromOld:
      import_id_from_old === undefined ? undefined : compilePart(import_id_from_old, cursor.at('import_id_from_old')),
    importIdSearch: import_id_search?.map((step, index) =>
      defined({
        ...step,
        when: step.when && compileConditions(step.when, cursor.at('import_id_search', index, 'when')),
      }),
    ),
  });
}
