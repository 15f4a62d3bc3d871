/** Writes a program as the files that a person would. */
import { PINS } from '../../support/pins.js';
import type { Files } from '../../support/terraform-project.js';
import { type Block, type Member, parentMemberOf, parentOf, type Program } from './program.js';
import type { Arguments, Service } from './services.js';

const quoted = (value: unknown) => JSON.stringify(value);
const typeOf = ({ kinds }: Service, block: Block) => kinds[block.kind].types[block.type];
const localAddress = (service: Service, block: Block) => `${typeOf(service, block)}.${block.label}`;

export const blockAddress = (service: Service, block: Block) =>
  `${block.module ? `module.${block.module}.` : ''}${localAddress(service, block)}`;

function keyOf(service: Service, program: Program, block: Block, member: Member): string | number {
  if (block.form === 'count') return block.members.indexOf(member);
  if (block.form === 'map') return `item${member.id}`;
  return service.kinds[block.kind].names ? `${parentMemberOf(program, member)?.name}-${member.name}` : member.name;
}

export const addressOf = (service: Service, program: Program, block: Block, member: Member) =>
  blockAddress(service, block) + (block.form === 'single' ? '' : `[${quoted(keyOf(service, program, block, member))}]`);

/** Two spaces for each open brace or bracket. */
function indented(text: string): string {
  let depth = 0;
  const lines = text.split('\n').flatMap((line) => (line.trim() === '' ? [] : line.trim()));
  const laidOut = lines.map((line) => {
    if (/^[}\]]/.test(line)) depth--;
    const result = '  '.repeat(depth) + line;
    if (/[{[]$/.test(line)) depth++;
    return depth === 0 ? `${result}\n` : result;
  });
  return laidOut.join('\n');
}

class Renderer {
  /** By module; the root is "". */
  private readonly sources = new Map<string, string[]>([['', []]]);
  private readonly inputs = new Map<string, Map<string, string>>();

  constructor(
    private readonly service: Service,
    private readonly program: Program,
  ) {}

  private add(module: string | undefined, text: string): void {
    const source = this.sources.get(module ?? '') ?? [];
    if (!source.includes(text)) this.sources.set(module ?? '', [...source, text]);
  }

  /** The expression in `module` for what others call the parent's instances: one value, a list or a map. */
  private passed(parent: Block, attribute: string, module: string | undefined): string {
    const address = localAddress(this.service, parent);
    let value = `{ for key, each in ${address} : key => each.${attribute} }`;
    if (parent.form === 'single') value = `${address}.${attribute}`;
    if (parent.form === 'count') value = `${address}[*].${attribute}`;
    if (parent.module) {
      this.add(parent.module, `output "${parent.label}" {\nvalue = ${value}\n}`);
      value = `module.${parent.module}.${parent.label}`;
    }
    if (module === undefined) return value;
    this.add(module, `variable "${parent.label}" {}`);
    this.inputs.set(module, (this.inputs.get(module) ?? new Map()).set(parent.label, value));
    return `var.${parent.label}`;
  }

  private link(block: Block, field: (name: string) => string): { parent?: string; dependsOn?: string } {
    const parent = parentOf(this.program, block);
    const handle = parent && this.service.kinds[parent.kind].handle;
    if (parent === undefined || handle === undefined) return {};
    const [address, isNear] = [localAddress(this.service, parent), parent.module === block.module];
    if (handle.byName && block.link === 'name') return { parent: handle.byName(field('parent')) };
    if (handle.byName && block.link === 'depends_on' && isNear)
      return { parent: handle.byName(field('parent')), dependsOn: `depends_on = [${address}]` };
    const index = parent.form === 'single' ? '' : `[${field('parent_key')}]`;
    if (isNear) return { parent: `${address}${index}.${handle.attribute}` };
    return { parent: this.passed(parent, handle.attribute, block.module) + index };
  }

  private itemOf(block: Block, member: Member): Record<string, unknown> {
    const { program, service } = this;
    const [parent, parentMember] = [parentOf(program, block), parentMemberOf(program, member)];
    const listed = program
      .filter((child) => child.inline && child.parent === block.id)
      .flatMap(({ members }) => members.filter((each) => each.parent === member.id).map(({ name }) => name));
    return {
      name: member.name,
      tier: member.tier,
      held: member.held,
      listed,
      parent: parentMember?.name,
      parent_key: parent && parentMember && keyOf(service, program, parent, parentMember),
    };
  }

  private resource(block: Block): void {
    const { service, program } = this;
    const { label, form, module, members } = block;
    const kind = service.kinds[block.kind];
    const items = members.map((member) => this.itemOf(block, member));
    const collection = `${block.fromVariable ? 'var' : 'local'}.${label}_items`;
    const field = (name: string) =>
      ({ single: quoted(items[0][name]), count: `${collection}[count.index].${name}` })[form as string] ??
      `each.value.${name}`;
    const repetition =
      { single: '', count: `count = length(${collection})` }[form as string] ?? `for_each = ${collection}`;
    const header = `${repetition}\n${block.alias ? `provider = ${kind.provider}.${block.alias}` : ''}`;

    const lists = program.filter((child) => child.parent === block.id && service.kinds[child.kind].canBeInline);
    const { parent, dependsOn = '' } = this.link(block, field);
    const instance = { single: '', count: '[count.index]' }[form as string] ?? '[each.key]';
    const each: Arguments = {
      type: typeOf(service, block),
      ...{ name: field('name'), tier: field('tier'), held: field('held'), parent },
      listed: lists.length === 0 ? undefined : lists[0].inline ? field('listed') : 'apart',
      data: `data.${kind.data?.type}.${label}${instance}`,
    };
    const lifecycle = [
      block.createFirst && 'create_before_destroy = true',
      block.revision !== undefined && `replace_triggered_by = [terraform_data.${label}]`,
      each.listed === 'apart' && kind.ignoredIfApart && `ignore_changes = [${kind.ignoredIfApart}]`,
    ].filter(Boolean);
    const blocks = [
      block.revision === undefined ? '' : `resource "terraform_data" "${label}" {\ninput = ${block.revision}\n}`,
      kind.data ? `data "${kind.data.type}" "${label}" {\n${header}\n${kind.data.body(each)}\n}` : '',
      `resource "${each.type}" "${label}" {\n${header}\n${kind.body(each)}\n${dependsOn}
        ${lifecycle.length > 0 ? `lifecycle {\n${lifecycle.join('\n')}\n}` : ''}\n}`,
    ].join('\n');

    if (form !== 'single') {
      const rows = items.map((item, index) => {
        const used = Object.entries(item).filter(([name]) => new RegExp(`(\\]|value)\\.${name}\\b`).test(blocks));
        const key = form === 'count' ? '' : `${quoted(keyOf(service, program, block, members[index]))} = `;
        return `${key}{ ${used.map(([name, value]) => `${name} = ${quoted(value)}`).join(', ')} },`;
      });
      const value = form === 'count' ? `[\n${rows.join('\n')}\n]` : `{\n${rows.join('\n')}\n}`;
      const declared = block.fromVariable ? `variable "${label}_items" {\ndefault` : `locals {\n${label}_items`;
      this.add(module, `${declared} = ${value}\n}`);
    }
    this.add(module, blocks);
  }

  files(statements: readonly string[]): Files {
    const { service, program } = this;
    for (const block of program) if (!block.inline) this.resource(block);
    const providers = [...new Set(Object.values(service.kinds).map(({ provider }) => provider))];
    // A configuration stays until the entries that were made with it are gone, so every version has them all.
    const aliases = service.second ? ['twin', 'second'] : ['twin'];
    const configurations = (provider: string) => aliases.map((alias) => `${provider}.${alias}`);
    const preamble = (isRoot: boolean) => [
      'terraform {\nrequired_providers {',
      ...providers.map((provider) => {
        const passed = isRoot ? '' : `, configuration_aliases = [${configurations(provider).join(', ')}]`;
        return `${provider} = { source = "${PINS[`provider-${provider}`].provider}"${passed} }`;
      }),
      '}\n}',
      ...service.variables.map((name) => `variable "${name}" {}`),
    ];
    const root = providers.flatMap((provider) =>
      aliases.map((alias) => `provider "${provider}" {\nalias = "${alias}"\n${service[alias as 'twin']}\n}`),
    );
    const files: Record<string, string> = { ...service.files };
    for (const [module, source] of this.sources) {
      if (module === '') continue;
      files[`modules/${module}/main.tf`] = indented([...preamble(false), ...source].join('\n'));
      const passed = providers.flatMap((provider) => [provider, ...configurations(provider)]);
      const inputs = [...service.variables.map((name) => [name, `var.${name}`]), ...(this.inputs.get(module) ?? [])];
      root.push(`module "${module}" {\nsource = "./modules/${module}"
        providers = { ${passed.map((name) => `${name} = ${name}`).join(', ')} }
        ${inputs.map(([name, value]) => `${name} = ${value}`).join('\n')}\n}`);
    }
    const defaults = providers.map((provider) => `provider "${provider}" {}`);
    const main = [...preamble(true), ...defaults, ...root, ...(this.sources.get('') ?? []), ...statements];
    return { ...files, 'main.tf': indented(main.join('\n')) };
  }
}

export const render = (service: Service, program: Program, statements: readonly string[] = []): Files =>
  new Renderer(service, program).files(statements);
