/** Random pairs of configurations, made of `terraform_data` alone. */
import type { Choices } from '../../proof/choices.js';

type Side = 'before' | 'after';
type Sided<T> = Record<Side, T>;
type Repeat = 'single' | 'count' | 'for_each';

/** Something that later blocks of its module may refer to. */
interface Source {
  readonly address: string;
  readonly kind: 'resource' | 'module' | 'value';
  readonly repeat: Repeat;
  readonly size: number;
}

/** How a block uses an earlier one. It keeps its numbers on both sides, unless the change rewires it. */
interface Use {
  readonly source: number;
  readonly way: 'input' | 'trigger' | 'depends_on' | 'replace_triggered_by';
  readonly literalIndex: boolean;
}

const SIDES = ['before', 'after'] as const;
const WAYS = ['input', 'input', 'input', 'trigger', 'trigger', 'depends_on', 'replace_triggered_by'] as const;
const keysOf = (size: number) => ['a', 'b', 'c'].slice(0, size);

function repetition(repeat: Repeat, size: number) {
  if (repeat === 'single') return { line: '', index: '0' };
  return repeat === 'count'
    ? { line: `count = ${size}`, index: '${count.index}' }
    : { line: `for_each = toset(${JSON.stringify(keysOf(size))})`, index: '${index(["a", "b"], each.key)}' };
}

function instanceOf({ address, repeat, size }: Source) {
  return address + { single: '', count: `[${size - 1}]`, for_each: `["${keysOf(size).at(-1)}"]` }[repeat];
}

function valueOf(source: Source, literalIndex: boolean, attribute: string) {
  if (source.kind === 'value') return source.address;
  const name = source.kind === 'module' ? 'out' : attribute;
  return source.repeat === 'single' || literalIndex
    ? `${instanceOf(source)}.${name}`
    : `[for one in ${source.address} : one.${name}]`;
}

const block = (head: string, lines: string[]) =>
  `${head} {\n${lines.flatMap((line) => (line === '' ? [] : `  ${line}\n`)).join('')}}\n`;

/** With `distinctInputs`, no two instances on one side have the same `input`. */
export function randomConfigurations(choices: Choices, { distinctInputs = false } = {}) {
  const { below, pick, percent, shuffle } = choices;
  const files: Sided<Record<string, string>> = { before: {}, after: {} };
  const withLocals = percent(40);
  const ways = percent(35) ? WAYS : WAYS.slice(0, -1);
  const createFirstShare = pick([0, 0, 20, 40]);
  const sided = <T>(make: () => T, changeShare: number): Sided<T> => {
    const before = make();
    return { before, after: percent(changeShare) ? make() : before };
  };

  function writeModule(folder: string, depth: number) {
    const text: Sided<string> = { before: '', after: '' };
    const sources: Sided<(Source | undefined)[]> = { before: [], after: [] };
    const count = depth === 0 ? 4 + below(3) : 1 + below(3);
    const keys = sided(() => shuffle([...Array(count).keys()]), 70);
    const place = depth === 0 || (!distinctInputs && percent(50)) ? '' : '${var.place}';
    if (depth > 0) {
      for (const side of SIDES) {
        text[side] += 'variable "place" {}\nvariable "in" {}\n';
        sources[side].push({ address: 'var.in', kind: 'value', repeat: 'single', size: 1 });
      }
    }
    const use = (): Use => ({ source: below(sources.before.length || 1), way: pick(ways), literalIndex: percent(50) });
    const resolve = (uses: Use[], side: Side) =>
      uses.flatMap((each) => [sources[side][each.source] ?? []].flat().map((source) => ({ ...each, source })));

    for (let index = 0; index < count; index++) {
      const kind = depth < 2 && percent(30) ? 'module' : withLocals && percent(25) ? 'value' : 'resource';
      const absent = pick([...Array(7).fill(undefined), 'before', 'after', 'after']);
      const repeat = kind === 'value' ? 'single' : pick(['single', 'single', 'count', 'for_each'] as const);
      const size = sided(() => 1 + below(2), 50);
      const uses = sided(() => Array.from({ length: pick([0, 1, 1, 2, 2, 3]) }, use), 30);
      const generation = sided(() => below(1000), 45);
      const createFirst = sided(() => percent(createFirstShare), 25);
      const renamed = kind !== 'value' && absent === undefined && percent(15);
      const declaresMove = percent(70);
      const prefix = { resource: 'terraform_data.r', module: 'module.m', value: 'local.l' }[kind];
      if (kind === 'module') writeModule(`${folder}m${index}/`, depth + 1);

      for (const side of SIDES) {
        const address = `${prefix}${index}${renamed && side === 'after' ? 'x' : ''}`;
        const name = address.split('.')[1];
        const own = resolve(uses[side], side);
        sources[side].push(side === absent ? undefined : { address, kind, repeat, size: size[side] });
        if (side === absent) continue;
        const explicit = own.filter(({ way, source }) => way === 'depends_on' && source.kind !== 'value');
        const dependsOn = explicit.map(({ source, literalIndex }) =>
          literalIndex ? instanceOf(source) : source.address,
        );
        const triggers = own.filter(({ way, source }) => way === 'replace_triggered_by' && source.kind === 'resource');
        const values = (list: typeof own, attribute: string) =>
          `[${list.map(({ source, literalIndex }) => valueOf(source, literalIndex, attribute)).join(', ')}]`;
        const plain = own.filter((each) => !explicit.includes(each));
        const { line, index: instance } = repetition(repeat, size[side]);
        const shared = [line, dependsOn.length > 0 ? `depends_on = [${dependsOn.join(', ')}]` : ''];

        if (kind === 'value') text[side] += block('locals', [`${name} = ${values(own, 'input')}`]);
        else if (kind === 'module') {
          const settings = [`source = "./m${index}"`, `place = "${place}m${index}${instance}-"`];
          text[side] += block(`module "${name}"`, [...settings, `in = ${values(plain, 'input')}`, ...shared]);
        } else {
          const forcing = plain.filter(({ way }) => way === 'trigger');
          const idle = plain.filter((each) => !forcing.includes(each) && !triggers.includes(each));
          // It adds nothing to the text, but it is a reference.
          const mention = idle.length > 0 ? `\${substr(jsonencode(${values(idle, 'input')}), 0, 0)}` : '';
          const triggeredBy = triggers.map(({ source }) => instanceOf(source)).join(', ');
          text[side] += block(`resource "terraform_data" "${name}"`, [
            `input = "${place}k${keys[side][index]}-${instance}${mention}"`,
            `triggers_replace = [${generation[side]}, ${values(forcing, 'id')}]`,
            ...shared,
            'lifecycle {',
            createFirst[side] ? '  create_before_destroy = true' : '',
            triggeredBy && `  replace_triggered_by = [${triggeredBy}]`,
            '}',
          ]);
        }
        if (renamed && declaresMove && side === 'after')
          text[side] += block('moved', [`from = ${prefix}${index}`, `to = ${address}`]);
      }
    }

    const output = sided(use, 20);
    for (const side of SIDES) {
      const [used] = resolve([output[side]], side);
      const value = used === undefined ? '""' : valueOf(used.source, used.literalIndex, 'input');
      files[side][`${folder}main.tf`] = text[side] + (depth > 0 ? block('output "out"', [`value = ${value}`]) : '');
    }
  }

  writeModule('', 0);
  return files;
}
