/** The `moved`, `import` and `removed` blocks that a user adds to a refactoring, rightly or by halves. */
import { membersOf, parentMemberOf, type Program } from './program.js';
import { addressOf, blockAddress } from './render.js';
import type { Service } from './services.js';

export const STATEMENTS = ['moved', 'half of moved', 'removed and import', 'import alone', 'removed alone'] as const;
export type Statements = (typeof STATEMENTS)[number];

export function entriesOf(service: Service, program: Program) {
  return membersOf(program)
    .filter(({ block }) => !block.inline)
    .map(({ block, member }) => ({
      block,
      member,
      address: addressOf(service, program, block, member),
      parent: parentMemberOf(program, member)?.name,
    }));
}

export function statementsFor(service: Service, before: Program, after: Program, which: Statements): string[] {
  const [olds, news] = [entriesOf(service, before), entriesOf(service, after)];
  const moves = olds.flatMap((from) => {
    const to = news.find(({ member }) => member.id === from.member.id);
    if (to === undefined || (to.block.alias === 'second') !== (from.block.alias === 'second')) return [];
    const isFree =
      !news.some(({ address }) => address === from.address) && !olds.some(({ address }) => address === to.address);
    return isFree ? [{ from, to }] : [];
  });
  if (which.endsWith('moved'))
    return moves
      .filter(({ from, to }, index) => from.block.type === to.block.type && (which === 'moved' || index % 2 === 0))
      .map(({ from, to }) => `moved {\nfrom = ${from.address}\nto = ${to.address}\n}`);

  const importable = moves.filter(
    ({ from, to }) =>
      service.kinds[to.block.kind].importId && from.member.name === to.member.name && from.parent === to.parent,
  );
  // `removed` names a whole block, which must be gone from the program.
  const removable = before.filter(
    (block) =>
      block.members.every((member) => importable.some(({ from }) => from.member === member)) &&
      !after.some((each) => blockAddress(service, each) === blockAddress(service, block)),
  );
  const removals = removable.map(
    (block) => `removed {\nfrom = ${blockAddress(service, block)}\nlifecycle {\ndestroy = false\n}\n}`,
  );
  const imports = importable
    .filter(({ from }) => which === 'import alone' || removable.includes(from.block))
    .map(({ to }) => {
      const id = service.kinds[to.block.kind].importId?.(to.member.name, to.parent);
      return `import {\nto = ${to.address}\nid = "${id}"\n}`;
    });
  return [...(which === 'import alone' ? [] : removals), ...(which === 'removed alone' ? [] : imports)];
}
