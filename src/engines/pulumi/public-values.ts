/** The properties of a resource that may be handed to a user's command. */
import { type Tree } from '../../core/change.js';
import { isBranch, isList } from '../../core/trees.js';
import { holdsSecret, SECRET_TEXT, treeOf } from './properties.js';
import type { ResourceState } from './state.js';

function masked(tree: Tree): unknown {
  if (isList(tree)) return tree.map(masked);
  if (isBranch(tree)) return Object.fromEntries(Object.entries(tree).map(([name, item]) => [name, masked(item)]));
  return tree === SECRET_TEXT ? null : tree;
}

/** With null for each secret. A provider may spell a secret input out in an output or the id, so then only inputs are given. */
export function publicValuesOf({ id, inputs, outputs }: ResourceState): unknown {
  return masked(treeOf(holdsSecret(inputs) ? inputs : { ...inputs, ...outputs, id }));
}
