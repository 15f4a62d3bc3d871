/** Draws a program, and the new blocks and members that edits add to it. */
import type { Random } from '../random.js';
import { type Block, type Member, membersOf, parentOf, type Program } from './program.js';
import type { Service } from './services.js';

const NAMES = `shop blog billing search mailer budget ledger portal gateway metrics backup reports intern admin finance
  support staging archive catalog checkout delivery intranet payroll pricing returns reviews routing tickets uploads
  vendors warehouse webhooks workers journal forecast campaign insights licences mapping notices`.split(/\s+/);
const LABELS = 'this main app core shared team extra primary common base own edge inner outer other next last'.split(
  ' ',
);
export const MODULES = ['platform', 'apps'];

export class Composer {
  private ids = 0;
  private held = 0;
  private readonly names = [...NAMES];
  private readonly labels = [...LABELS];

  constructor(
    readonly service: Service,
    readonly random: Random,
  ) {}

  private take(words: string[]): string {
    return words.splice(this.random.below(words.length), 1)[0];
  }
  readonly newId = () => ++this.ids;
  readonly newName = () => this.take(this.names);
  readonly newLabel = () => this.take(this.labels);

  /** Undefined if the block's kind has no name left for it. */
  member(program: Program, block: Block): Member | undefined {
    const { random } = this;
    const parents = parentOf(program, block)?.members ?? [];
    const { names } = this.service.kinds[block.kind];
    const siblings = membersOf([...program, block]).filter((each) => each.block.kind === block.kind);
    const free = parents
      .flatMap(({ id }) => (names ?? []).map((name) => ({ name, parent: id })))
      .filter(({ name, parent }) => !siblings.some(({ member }) => member.name === name && member.parent === parent));
    const place = names ? random.pick(free) : { name: this.newName(), parent: random.pick(parents)?.id };
    return place && { id: this.newId(), ...place, tier: 1 + random.below(3), held: this.held++ };
  }

  /** Adds a block of the kind, unless its parent is lacking. */
  addBlock(program: Program, name: string): void {
    const { random } = this;
    const kind = this.service.kinds[name];
    const parent = random.pick(program.filter((block) => block.kind === kind.parent));
    if (kind.parent && !parent && !kind.mayLackParent) return;
    if (kind.canBeInline && program.some((block) => block.kind === name)) return;
    const block: Block = {
      id: this.newId(),
      kind: name,
      label: this.newLabel(),
      members: [],
      form: random.weighted({ single: 4, count: 4, set: 2, map: 1 }),
      type: random.below(kind.types.length),
      link: random.weighted({ reference: 7, depends_on: 2, name: 1 }),
      ...(parent && { parent: parent.id, alias: parent.alias }),
      ...(random.chance(0.25) && { module: parent?.module ?? MODULES[0] }),
      ...(random.chance(0.1) && { createFirst: true }),
      ...(random.chance(0.15) && { revision: 1 }),
      ...(random.chance(0.3) && { fromVariable: true }),
      ...(kind.canBeInline && { inline: random.chance(0.5) }),
    };
    for (let wanted = block.form === 'single' ? 1 : 2 + random.below(2); wanted > 0; wanted--) {
      const member = this.member(program, block);
      if (member) block.members.push(member);
    }
    if (block.members.length > 0) program.push(block);
  }

  /** One or two kinds with the parents that they need, and often a second block of one of them. */
  program(): Program {
    const { random, service } = this;
    const all = Object.keys(service.kinds);
    const withParents = (name: string): string[] => {
      const { parent, mayLackParent } = service.kinds[name];
      return parent && !(mayLackParent && random.chance(0.4)) ? [...withParents(parent), name] : [name];
    };
    const chosen = [...withParents(random.pick(all)), ...(random.chance(0.5) ? withParents(random.pick(all)) : [])];
    const twice = random.chance(0.5) ? random.pick(chosen) : undefined;
    const program: Program = [];
    for (const name of all.filter((each) => chosen.includes(each)))
      for (let times = name === twice ? 2 : 1; times > 0; times--) this.addBlock(program, name);
    return program;
  }
}
