/** What each block refers to, as far as the plan's JSON shows. */
import { fieldOf, objectOf, stringsOf } from '../json.js';
import { modulePrefixOf, type Segment, segmentsOf } from './address.js';
import { type PlanConfiguration, type ConfigModule, referencesIn, targetOf } from './configuration.js';
import type { ProgramSource } from './program/program.js';

export interface BlockReferences {
  /** Blocks, each with the instances named by a literal index, or with undefined if the whole block is meant. */
  readonly blocks: Map<string, Set<string> | undefined>;
  /** The prefixes of the modules that it names as a whole. */
  readonly modules: Set<string>;
  /** It goes through a local value, which may refer to anything. */
  hidden: boolean;
}

const nothing = (): BlockReferences => ({ blocks: new Map(), modules: new Set(), hidden: false });

function include(into: BlockReferences, block: string, instances: Iterable<string> | undefined): void {
  const present = into.blocks.has(block) ? into.blocks.get(block) : new Set<string>();
  for (const instance of instances ?? []) present?.add(instance);
  into.blocks.set(block, instances && present);
}

function merge(into: BlockReferences, from: BlockReferences): void {
  for (const [block, instances] of from.blocks) include(into, block, instances);
  for (const prefix of from.modules) into.modules.add(prefix);
  into.hidden ||= from.hidden;
}

export class Dependencies {
  private readonly memo = new Map<string, BlockReferences>();

  /** With the `program` at hand, references are followed through locals. */
  constructor(
    private readonly configuration: PlanConfiguration,
    private readonly program?: ProgramSource,
  ) {}

  /** With those of its module calls, but not of its provider. */
  of(address: string): BlockReferences {
    return this.remembered(`block ${address}`, (found) => {
      const block = this.configuration.blocks.get(address);
      if (block === undefined) return merge(found, this.ofCallAround(address));
      const { expressions, count_expression, for_each_expression, provisioners } = block.json;
      this.collect(
        found,
        [expressions, count_expression, for_each_expression, provisioners],
        block.json.depends_on,
        block.module,
      );
      merge(found, this.ofCall(block.module));
      found.blocks.delete(address);
    });
  }

  ofProvider(address: string): BlockReferences {
    const block = this.configuration.blocks.get(address);
    const key = block && this.configuration.providerKeyOf(block);
    return this.remembered(`provider ${key}`, (found) => {
      const config = objectOf(fieldOf(this.configuration.providers, key ?? ''));
      const module = this.configuration.modules.get(
        typeof config.module_address === 'string' ? `${config.module_address}.` : '',
      );
      if (module !== undefined) this.collect(found, config.expressions, undefined, module);
    });
  }

  /** The blocks behind the arguments of the modules that a block names as a whole. Not every engine waits for an unused one. */
  behindArguments(address: string): string[] {
    return [...this.of(address).modules].flatMap((prefix) => {
      const { blocks } = this.remembered(`arguments ${prefix}`, (found) => {
        const module = this.configuration.modules.get(prefix);
        if (module?.parent !== undefined) this.collect(found, module.call.expressions, undefined, module.parent);
      });
      return [...blocks.keys()];
    });
  }

  private remembered(key: string, fill: (found: BlockReferences) => void): BlockReferences {
    let found = this.memo.get(key);
    if (found === undefined) {
      this.memo.set(key, (found = nothing()));
      fill(found);
    }
    return found;
  }

  /** A block that has left the configuration still lies within the calls that remain. */
  private ofCallAround(address: string): BlockReferences {
    const names = modulePrefixOf(address).split('.').slice(0, -1);
    for (let length = names.length; length > 0; length -= 2) {
      const module = this.configuration.modules.get(`${names.slice(0, length).join('.')}.`);
      if (module !== undefined) return this.ofCall(module);
    }
    return nothing();
  }

  private ofCall(module: ConfigModule): BlockReferences {
    return this.remembered(`call ${module.prefix}`, (found) => {
      if (module.parent === undefined) return;
      const { count_expression, for_each_expression, depends_on } = module.call;
      this.collect(found, [count_expression, for_each_expression], depends_on, module.parent);
      merge(found, this.ofCall(module.parent));
    });
  }

  private collect(found: BlockReferences, expressions: unknown, dependsOn: unknown, module: ConfigModule): void {
    for (const segments of referencesIn(expressions)) this.follow(found, segments, module, false);
    for (const text of stringsOf(dependsOn)) this.follow(found, segmentsOf(text), module, true);
  }

  private follow(found: BlockReferences, segments: readonly Segment[], module: ConfigModule, explicit: boolean): void {
    const target = targetOf(segments, module);
    if (target.kind === 'hidden') {
      const { local = '' } = target;
      const references = this.program?.local(module.prefix, local)?.references;
      const follow = (own: BlockReferences): void => this.collect(own, { references }, undefined, module);
      if (references === undefined) found.hidden = true;
      else merge(found, this.remembered(`local ${module.prefix}${local}`, follow));
    }
    if (target.kind === 'resource') include(found, target.block, target.keyed ? [target.local] : undefined);
    if (target.kind === 'variable' && module.parent !== undefined) {
      const { parent, call } = module;
      merge(
        found,
        this.remembered(`var ${module.prefix}${target.name}`, (own) =>
          this.collect(own, fieldOf(call.expressions, target.name), undefined, parent),
        ),
      );
    }
    const child = target.kind === 'module' ? this.configuration.modules.get(target.prefix) : undefined;
    if (target.kind !== 'module' || child === undefined) return;
    merge(found, this.ofCall(child));
    for (const name of target.output === undefined ? Object.keys(objectOf(child.json.outputs)) : [target.output]) {
      const output = objectOf(fieldOf(child.json.outputs, name));
      merge(
        found,
        this.remembered(`output ${child.prefix}${name}`, (own) =>
          this.collect(own, output.expression, output.depends_on, child),
        ),
      );
    }
    // A whole module stands for its closing node, which waits for everything in it.
    if (explicit || target.output === undefined) {
      const inside = this.remembered(`module ${child.prefix}`, (own) => {
        for (const address of this.configuration.blocks.keys())
          if (address.startsWith(child.prefix)) include(own, address, undefined);
      });
      merge(found, inside);
      found.modules.add(child.prefix);
    }
  }
}
