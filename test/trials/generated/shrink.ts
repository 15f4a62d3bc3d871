import { isDeepStrictEqual } from 'node:util';
import { type Block, membersOf, type Program, pruned } from './program.js';
import type { Recipe } from './recipe.js';

/** What a block is like when nothing special is said of it. */
const PLAINEST: Partial<Block> = {
  module: undefined,
  createFirst: undefined,
  revision: undefined,
  fromVariable: undefined,
  link: 'reference',
  alias: undefined,
};
const EDITABLE = ['label', 'module', 'type', 'inline'] as const;

const asSaved = (value: unknown) => JSON.parse(JSON.stringify(value));

/** The recipes with one thing less: a block, a member, an edit or an idiom. */
export function smallerRecipes(recipe: Recipe): Recipe[] {
  const { before, after } = recipe;
  const inBoth = (change: (program: Program) => Program): Recipe => ({
    ...recipe,
    before: pruned(change(before)),
    after: pruned(change(after)),
  });
  const withFields = (program: Program, id: number, fields: Partial<Block>) =>
    program.map((block) => (block.id === id ? { ...block, ...fields } : block));
  const blocks = [...new Set([...before, ...after].map(({ id }) => id))].reverse();
  const members = [...new Set(membersOf([...before, ...after]).map(({ member }) => member.id))].reverse();
  return [
    { ...recipe, kill: undefined },
    ...blocks.map((id) => inBoth((program) => program.filter((block) => block.id !== id))),
    { ...recipe, statements: undefined },
    { ...recipe, forced: [] },
    ...members.map((id) =>
      inBoth((program) => program.map((block) => ({ ...block, members: block.members.filter((it) => it.id !== id) }))),
    ),
    ...before.flatMap((old) =>
      EDITABLE.map((field) => ({ ...recipe, after: withFields(after, old.id, { [field]: old[field] }) })),
    ),
    ...blocks.flatMap((id) =>
      Object.entries(PLAINEST).map(([field, value]) =>
        inBoth((program) => withFields(program, id, { [field]: value })),
      ),
    ),
  ].filter((each) => each.before.length > 0 && !isDeepStrictEqual(asSaved(each), asSaved(recipe)));
}
