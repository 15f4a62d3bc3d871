/** The refactorings. Each changes the draft and returns true, or finds nothing to change. */
import { type Composer, MODULES } from './compose.js';
import { type Block, familyOf, membersOf, type Program } from './program.js';

export interface Draft {
  program: Program;
  /** The ids of the members that `-replace` names. */
  forced: number[];
}

type Edit = (draft: Draft, composer: Composer) => boolean;

/** An edit of one block, drawn from those that `fits`. */
const onBlock =
  (
    fits: (block: Block, composer: Composer) => boolean,
    change: (block: Block, composer: Composer, draft: Draft) => unknown,
  ): Edit =>
  (draft, composer) => {
    const block = composer.random.pick(draft.program.filter((each) => fits(each, composer)));
    return block !== undefined && change(block, composer, draft) !== false;
  };

const isWritten = (block: Block) => !block.inline;
const isList = (block: Block) => block.form !== 'single';
const kindOf = (block: Block, { service }: Composer) => service.kinds[block.kind];
const hasOwnNames = (block: Block, composer: Composer) => kindOf(block, composer).names === undefined;

/** Two members of one kind whose names could collide. Positions in one `count` list are exchanged by reordering it. */
function rivals({ program }: Draft, composer: Composer, inOneList: boolean) {
  const all = membersOf(program).filter(({ block }) => hasOwnNames(block, composer));
  const pairs = all.flatMap((a) => all.map((b) => [a, b] as const));
  return composer.random.pick(
    pairs.filter(
      ([a, b]) =>
        a.member !== b.member &&
        a.block.kind === b.block.kind &&
        a.block.alias === b.block.alias &&
        (inOneList || (a.block.form !== 'count' && b.block.form !== 'count')),
    ),
  );
}

/** Gives a member a block of its own, after the one that it leaves. Its children go with it. */
function extract(program: Program, block: Block, id: number, composer: Composer): void {
  const split = (from: Block, leaves: (member: Block['members'][number]) => boolean, parent = from.parent) => {
    const members = from.members.filter(leaves);
    if (members.length === 0) return;
    const form = members.length === 1 ? 'single' : from.form;
    const own: Block = { ...from, id: composer.newId(), label: composer.newLabel(), members, form, parent };
    from.members = from.members.filter((member) => !leaves(member));
    const children = program.filter((child) => child.parent === from.id);
    program.splice(program.indexOf(from) + 1, 0, own);
    for (const child of children) split(child, (each) => members.some((one) => one.id === each.parent), own.id);
  };
  split(block, (member) => member.id === id);
}

export const EDITS = {
  'rename a block': onBlock(isWritten, (block, { newLabel }) => (block.label = newLabel())),

  'move between modules': onBlock(isWritten, (block, { random }, { program }) => {
    const module = random.pick([undefined, ...MODULES].filter((each) => each !== block.module));
    for (const each of random.chance(0.6) ? familyOf(program, block) : [block]) each.module = module;
  }),

  'change the repetition': onBlock(isWritten, (block, { random }) => {
    const forms = ['count', 'set', 'map', ...(block.members.length === 1 ? ['single'] : [])] as Block['form'][];
    block.form = random.pick(forms.filter((form) => form !== block.form));
  }),

  'insert an item': onBlock(isList, (block, composer, { program }) => {
    const member = composer.member(program, block);
    return member !== undefined && block.members.splice(composer.random.below(block.members.length), 0, member);
  }),

  'remove an item': onBlock(
    (block) => block.members.length > 1,
    ({ members }, { random }) => members.splice(random.below(members.length), 1),
  ),

  'reorder a list': onBlock(
    (block) => block.form === 'count' && block.members.length > 1,
    ({ members }, { random }) => members.push(...members.splice(random.below(members.length - 1), 1)),
  ),

  'give an item its own block': onBlock(
    (block) => isWritten(block) && block.members.length > 1,
    (block, composer, { program }) => extract(program, block, composer.random.pick(block.members).id, composer),
  ),

  'swap a key'(draft, composer) {
    const isHeld = draft.program.some(({ kind }) => kind === 'service') && composer.random.chance(0.7);
    const [a, b] = rivals(draft, composer, isHeld)?.map(({ member }) => member) ?? [];
    if (a === undefined) return false;
    if (isHeld) [a.held, b.held] = [b.held, a.held];
    else [a.name, b.name] = [b.name, a.name];
    return true;
  },

  'hand over a key'(draft, composer) {
    const [giver, taker] = rivals(draft, composer, false)?.map(({ member }) => member) ?? [];
    if (giver === undefined) return false;
    [taker.name, giver.name] = [giver.name, composer.newName()];
    return true;
  },

  'force a replacement': onBlock(isWritten, (block, { random }, { forced }) => {
    if (random.chance(0.4)) block.createFirst = true;
    if (block.revision === undefined) forced.push(random.pick(block.members).id);
    else block.revision++;
  }),

  'change the type': onBlock(
    (block, composer) => kindOf(block, composer).types.length > 1,
    (block) => (block.type = 1 - block.type),
  ),

  'go between inline and standalone': onBlock(
    (block, composer) => kindOf(block, composer).canBeInline === true,
    (block) => (block.inline = !block.inline),
  ),

  'add a provider alias': onBlock(
    (block) => isWritten(block) && block.alias === undefined,
    (block, { random, newLabel }) => {
      block.alias = 'twin';
      if (random.chance(0.6)) block.label = newLabel();
    },
  ),

  // At the same address the engine would only lose sight of the old objects, so people give the new ones new blocks.
  'change the server': onBlock(
    (block, { service }) => service.second !== undefined && block.parent === undefined && block.alias !== 'second',
    (block, { newLabel }, { program }) => {
      for (const each of familyOf(program, block)) Object.assign(each, { alias: 'second', label: newLabel() });
    },
  ),

  'change a setting': onBlock(isWritten, ({ members }, { random }) => {
    const member = random.pick(members);
    member.tier = (member.tier % 3) + 1;
  }),

  'add a block'({ program }, composer) {
    const { length } = program;
    composer.addBlock(program, composer.random.pick(Object.keys(composer.service.kinds)));
    return program.length > length;
  },
} satisfies Record<string, Edit>;
