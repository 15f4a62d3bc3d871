/**
 * What only a configuration's source shows: locals, the text of expressions, `dynamic` blocks, `ignore_changes`,
 * provider instances, and `removed` and `import` blocks. Modules are named by their prefix, such as "module.a.", and
 * read on demand.
 */
import type { Parser } from 'web-tree-sitter';
import { memoized, once } from '../../../core/lazy.js';
import { blockOf } from '../address.js';
import { type SourceTree, type ConfigurationOptions, openConfiguration } from '../source/configuration.js';
import { loadHclGrammar } from '../source/parse-hcl.js';
import { attributeOf, type Block, type SourceFile, type TextRange } from '../source/syntax.js';
import { type Body, type Expression, parseBody } from './expression.js';

interface ProgramBlock {
  readonly file: SourceFile;
  readonly block: Block;
}

const textAt = (file: SourceFile, { start, end }: TextRange): string => file.text.slice(start, end);
const unquoted = (text: string): string => text.replace(/^"|"$/g, '');

/** An override file replaces arguments one by one, and nested blocks type by type. */
function overridden(base: Body, override: Body): Body {
  const kinds = new Set(override.blocks.map(kindOf));
  return {
    text: base.text + override.text,
    attributes: new Map([...base.attributes, ...override.attributes]),
    blocks: [...base.blocks.filter((block) => !kinds.has(kindOf(block))), ...override.blocks],
  };
}

/** The type of the blocks that a nested block stands for, be it `dynamic` or not. */
export const kindOf = ({ type, label }: Body['blocks'][number]): string => (type === 'dynamic' ? (label ?? '') : type);

export class ProgramSource {
  constructor(
    private readonly configuration: SourceTree,
    private readonly parser: Parser,
  ) {}

  /** By module, then by type and labels joined with dots; a provider's alias counts as a label. Overrides come last. */
  private readonly declarations = memoized((prefix) => {
    const found = new Map<string, ProgramBlock[]>();
    for (const file of this.filesOf(prefix)) {
      for (const block of file.blocks) {
        const alias = block.type === 'provider' ? (attributeOf(block, 'alias')?.literal ?? []) : [];
        const name = [block.type, block.labels, alias].flat().join('.');
        if (found.get(name)?.push({ file, block }) === undefined) found.set(name, [{ file, block }]);
      }
    }
    return found;
  });

  private readonly bodies = memoized((prefix) =>
    memoized((name): Body | undefined => {
      // Expressions in JSON syntax are not read, so none that such a file may override is known.
      const type = JSON.stringify(name.split('.')[0]);
      if (this.filesOf(prefix).some((file) => file.override && file.syntax === 'json' && file.text.includes(type)))
        return undefined;
      const bodies = (this.declarations(prefix).get(name) ?? []).map(({ file, block }) =>
        file.syntax === 'hcl' ? parseBody(this.parser, textAt(file, block)) : undefined,
      );
      return bodies.length > 0 && bodies.every((body) => body !== undefined) ? bodies.reduce(overridden) : undefined;
    }),
  );

  private readonly removedWithProvisioners = memoized((prefix) =>
    (this.declarations(prefix).get('removed') ?? []).flatMap(({ file, block }) => {
      const from = attributeOf(block, 'from');
      const provisioned = attributeOf(block, 'provisioner') ?? block.blocks.find(({ type }) => type === 'provisioner');
      return from && provisioned ? [prefix + blockOf(unquoted(textAt(file, from.value)))] : [];
    }),
  );

  /** The addresses that `import` blocks name. One with a computed index, as under `for_each`, is given as its block. */
  private readonly importTargets = once(() => {
    const targets = (this.declarations('').get('import') ?? []).flatMap(({ file, block }) => {
      const to = attributeOf(block, 'to');
      return to ? [to.literal ?? textAt(file, to.value)] : [];
    });
    return new Set(targets.map((to) => (blockOf(to).includes('[') ? blockOf(to).replace(/\[[^\]]*\]/g, '') : to)));
  });

  private filesOf(prefix: string): readonly SourceFile[] {
    const calls = prefix.split('.').filter((_, index) => index % 2 === 1);
    return this.configuration.module(calls)?.files ?? [];
  }

  /** A top-level block such as `resource.aws_vpc.main` or `provider.aws.eu`. Undefined if it cannot be read. */
  body(prefix: string, name: string): Body | undefined {
    return this.bodies(prefix)(name);
  }

  local(prefix: string, name: string): Expression | undefined {
    return this.body(prefix, 'locals')?.attributes.get(name);
  }

  /** The top-level arguments under a resource's `ignore_changes`, or `*`. */
  ignoredBy(prefix: string, resource: string): string[] | undefined {
    return this.declarations(prefix)
      .get(`resource.${resource}`)
      ?.flatMap(({ file, block }) =>
        block.blocks.flatMap((inner) => {
          const list = inner.type === 'lifecycle' ? attributeOf(inner, 'ignore_changes') : undefined;
          if (list === undefined) return [];
          return list.items?.map((item) => /[\w-]+/.exec(textAt(file, item))?.[0] ?? '*') ?? ['*'];
        }),
      );
  }

  /** The plan does not show an `import` block whose address has an entry. */
  imports(address: string): boolean {
    return this.importTargets().has(address) || this.importTargets().has(blockOf(address));
  }

  /** What the `removed` blocks with a provisioner name, in one module. */
  removalsWithProvisioners(prefix: string): readonly string[] {
    return this.removedWithProvisioners(prefix);
  }
}

export async function openProgram(directory: string, options: ConfigurationOptions): Promise<ProgramSource> {
  return new ProgramSource(await openConfiguration(directory, options), await loadHclGrammar());
}
