/** A small program as data, so that it can be edited, shrunk and saved. Ids tie its parts to those of its next version. */

export interface Member {
  id: number;
  name: string;
  /** The id of a member of the block's parent. */
  parent?: number;
  /** Decides the arguments that can be updated in place. */
  tier: number;
  /** A value that it holds and no other may, such as a node port. */
  held: number;
}

export interface Block {
  id: number;
  kind: string;
  label: string;
  members: Member[];
  /** `set` and `map` are `for_each`: by the member's name, and by a key that stays when the name changes. */
  form: 'single' | 'count' | 'set' | 'map';
  /** An index into the kind's types. */
  type: number;
  /** The id of the block that its members lie in or refer to. */
  parent?: number;
  /** How it names its parent: by a reference, or by the name alone, with or without `depends_on`. */
  link: 'reference' | 'depends_on' | 'name';
  module?: string;
  /** `twin` leads to the default server by another configuration. */
  alias?: 'twin' | 'second';
  createFirst?: boolean;
  /** A new one replaces all members, through `replace_triggered_by`. */
  revision?: number;
  /** Its members are listed in the parent's block. */
  inline?: boolean;
  /** Whether its items come from a variable's default, rather than a local. */
  fromVariable?: boolean;
}

export type Program = Block[];

export const membersOf = (program: Program) =>
  program.flatMap((block) => block.members.map((member) => ({ block, member })));

export const parentOf = (program: Program, { parent }: Block) => program.find(({ id }) => id === parent);

export const parentMemberOf = (program: Program, { parent }: Member) =>
  membersOf(program).find(({ member }) => member.id === parent)?.member;

export function familyOf(program: Program, block: Block): Block[] {
  return [block, ...program.filter(({ parent }) => parent === block.id).flatMap((child) => familyOf(program, child))];
}

/** Without the members whose parent is gone, and the blocks that are left empty. Parents come before their children. */
export function pruned(program: Program): Program {
  const kept: Program = [];
  for (const block of program) {
    const parents = parentOf(kept, block)?.members.map(({ id }) => id) ?? [];
    const members = block.members.filter(({ parent }) => parent === undefined || parents.includes(parent));
    if (members.length > 0) kept.push({ ...block, members });
  }
  return kept;
}
