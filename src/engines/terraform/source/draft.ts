/** Spells edits as `moved` and `removed` blocks, `depends_on` and `lifecycle` settings. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Resource } from '../../../core/change.js';
import { EditRefused, type Edit, type FileChange } from '../../source-editor.js';
import { blockOf, modulePrefixOf, parseAddress, segmentsOf, type Address } from '../address.js';
import { importBlock, movedBlock, releasingBlocks, removedBlock } from './blocks.js';
import type { SourceTree, Declaration, SourceModule } from './configuration.js';
import { movesFor, type MovedBlock } from './moves.js';
import { rewrite, type BlockPatch } from './rewrite.js';
import { attributeOf, type Block, type SourceFile } from './syntax.js';

/** A setting that the engine reads from the state when it deletes an object that has left the configuration. */
export interface Recording {
  readonly resource: Resource;
  /** Absent for `create_before_destroy`. */
  readonly dependsOn?: Resource;
  /** The setting as the user would write it, and the block that takes it. */
  readonly setting: string;
  readonly block: string;
  /** False when the setting has no place in today's files, because a block that it involves is gone. */
  readonly written: boolean;
}

export interface SourceDraft {
  readonly files: readonly FileChange[];
  readonly recordings: readonly Recording[];
}

export function draftSource(
  configuration: SourceTree,
  resources: readonly Resource[],
  edits: readonly Edit[],
): SourceDraft {
  const adoptions = edits.filter((edit) => edit.kind === 'adopt');
  if (adoptions.some(({ old, resource }) => old.type !== resource.type)) throw new EditRefused('the types differ');
  for (const { old } of adoptions) requireGone(old);
  for (const { resource } of adoptions) requireVacant(resource);
  const forgotten = new Set(edits.flatMap(({ kind, resource }) => (kind === 'forget' ? [resource.address] : [])));
  const heirs = new Map(edits.flatMap((edit) => (edit.kind === 'import' ? [[edit.old, edit.resource] as const] : [])));
  const isDeclared = (block: string): boolean => declares(configuration, block);

  const drafter = new Drafter(configuration, resources);
  for (const move of movesFor(adoptions, { resources, forgotten, isDeclared })) drafter.move(move);
  for (const edit of edits) {
    if (edit.kind === 'forget') drafter.forget(edit.resource, forgotten, heirs.get(edit.resource));
    else if (edit.kind === 'import') drafter.import(edit.resource, edit.id);
    else if (edit.kind === 'replace-with') drafter.replaceWith(edit.resource, edit.trigger);
    else if (edit.kind === 'depend') drafter.depend(edit.resource, edit.on);
    else if (edit.kind === 'delete-last') drafter.deleteLast(edit.resource);
    else if (edit.kind === 'delete-first') drafter.deleteFirst(edit.resource);
  }
  return drafter.finish();
}

function addressOf(resource: Resource): Address & { readonly path: string[] } {
  const address = parseAddress(resource.address);
  if (address === undefined) throw new EditRefused(`${resource.address} has no place in the configuration`);
  return { ...address, path: address.modules.map((step) => step.name) };
}

/** Every instance of a `count` list is still declared after the list is reordered, so `moved` is of no use there. */
function requireGone({ address, action }: Resource): void {
  if (action === 'delete') return;
  const hint =
    typeof parseAddress(address)?.key === 'number' ? '. With for_each in place of count it would be gone' : '';
  throw new EditRefused(
    `the engine takes an entry only from an address that is gone, and ${address} is still declared${hint}`,
  );
}

function requireVacant({ address, action }: Resource): void {
  if (action !== 'create') throw new EditRefused(`the state already has an entry at ${address}`);
}

class Drafter {
  private readonly patches = new Map<SourceFile, Map<Block, BlockPatch>>();
  private readonly newFiles = new Map<string, Set<string>>();
  private readonly recordings: Recording[] = [];

  constructor(
    private readonly configuration: SourceTree,
    private readonly resources: readonly Resource[],
  ) {}

  move({ module, from, to }: MovedBlock): void {
    if (module.length > 0 && this.configuration.module(module)?.downloaded) {
      // A rename inside someone else's module is stated from outside, once for each instance of the module.
      const inside = `${module.map((name) => `module.${name}.`).join('')}${from}`;
      const prefixes = this.resources
        .filter(({ address }) => blockOf(address) === inside)
        .map(({ address }) => modulePrefixOf(address));
      for (const prefix of new Set(prefixes)) this.addBlock([], movedBlock(prefix + from, prefix + to), prefix + to);
    } else {
      this.addBlock(module, movedBlock(from, to), to);
    }
  }

  /** Only the root module may hold an `import` block. */
  import(resource: Resource, id: string): void {
    requireVacant(resource);
    this.addBlock([], importBlock(resource.address, id), resource.address);
  }

  /** The block goes beside `heir`, if one imports the object. */
  forget(resource: Resource, forgotten: ReadonlySet<string>, heir: Resource | undefined): void {
    requireGone(resource);
    const block = blockOf(resource.address);
    const near = heir?.address ?? block;
    const whole = this.resources.every(({ address }) => forgotten.has(address) || blockOf(address) !== block);
    if (whole && !this.declarationOf(resource)) return this.addBlock([], removedBlock(block), near);
    this.addBlock([], releasingBlocks(resource.address, addressOf(resource).type), near);
  }

  replaceWith(resource: Resource, trigger: Resource): void {
    const prefix = modulePrefixOf(resource.address);
    if (modulePrefixOf(trigger.address) !== prefix)
      throw new EditRefused('it cannot name a resource of another module');
    const { key } = addressOf(resource);
    const triggerAddress = addressOf(trigger);
    const reference =
      key !== undefined && key === triggerAddress.key
        ? `${triggerAddress.type}.${triggerAddress.name}[${typeof key === 'number' ? 'count.index' : 'each.key'}]`
        : trigger.address.slice(prefix.length);
    // The bare resource would also trigger on every later update in place.
    const idIsNew = trigger.after?.read(['id']).some((value) => value.kind !== 'known');
    this.patchOf(this.editable(resource)).replaceTriggeredBy.add(idIsNew ? `${reference}.id` : reference);
  }

  /** Across modules, the dependency is stated where their paths part, between the calls. */
  depend(resource: Resource, on: Resource): void {
    const [from, to] = [addressOf(resource), addressOf(on)];
    let depth = 0;
    while (depth < from.path.length && from.path[depth] === to.path[depth]) depth++;
    const step = ({ path, type, name }: typeof from): string =>
      depth < path.length ? `module.${path[depth]}` : `${type}.${name}`;
    if (step(from) === step(to)) throw new EditRefused('both come from one block, which cannot wait for itself');

    const path = from.path.slice(0, depth);
    const module = this.configuration.module(path) && this.ownModule(path);
    const declaration = module && declarationAt(module, step(from));
    const written = module !== undefined && declaration !== undefined && declarationAt(module, step(to)) !== undefined;
    if (written) this.patchOf(declaration).dependsOn.add(step(to));
    if (resource.action === 'delete' || (!written && resource.action !== 'create' && on.action === 'delete')) {
      const block = [...path.map((name) => `module.${name}`), step(from)].join('.');
      this.recordings.push({ resource, dependsOn: on, setting: `depends_on = [${step(to)}]`, block, written });
    } else if (!written) {
      throw new EditRefused(`${step(to)} has left the configuration`);
    }
  }

  deleteLast(resource: Resource): void {
    const written = resource.action !== 'delete' || this.declarationOf(resource) !== undefined;
    if (written) this.patchOf(this.editable(resource)).createBeforeDestroy = true;
    if (resource.action !== 'delete') return;
    const { path } = addressOf(resource);
    if (this.configuration.module(path)) this.ownModule(path);
    const setting = 'lifecycle { create_before_destroy = true }';
    this.recordings.push({ resource, setting, block: blockOf(resource.address), written });
  }

  deleteFirst(resource: Resource): void {
    const declaration = this.editable(resource);
    const lifecycle = declaration.block.blocks.find((block) => block.type === 'lifecycle');
    const value = attributeOf(lifecycle, 'create_before_destroy')?.value;
    if (value === undefined || !declaration.file.text.slice(value.start, value.end).includes('true')) {
      throw new EditRefused(
        'its own block does not set it; if it creates first, it has that from a resource that depends on it',
      );
    }
    this.patchOf(declaration).createBeforeDestroy = false;
  }

  finish(): SourceDraft {
    const changed = [...this.patches].map(([file, patches]) => ({
      path: file.path,
      before: file.text,
      after: rewrite(file, patches),
    }));
    const added = [...this.newFiles].map(([path, blocks]) => ({
      path,
      before: undefined,
      after: `${[...blocks].join('\n\n')}\n`,
    }));
    return { files: [...changed.filter((file) => file.after !== file.before), ...added], recordings: this.recordings };
  }

  private ownModule(path: readonly string[]): SourceModule {
    const module = this.configuration.module(path);
    const name = path.length === 0 ? 'the root module' : path.map((call) => `module.${call}`).join('.');
    if (module === undefined) throw new EditRefused(`the source of ${name} was not found`);
    if (module.downloaded) throw new EditRefused(`${name} is a downloaded copy, which safeorder leaves alone`);
    return module;
  }

  private declarationOf(resource: Resource): Declaration | undefined {
    const { path, type, name } = addressOf(resource);
    return this.configuration.module(path)?.find('resource', type, name);
  }

  private editable(resource: Resource): Declaration {
    this.ownModule(addressOf(resource).path);
    const declaration = this.declarationOf(resource);
    if (declaration === undefined) throw new EditRefused(`the block of ${resource.address} was not found`);
    return declaration;
  }

  private patchOf({ file, block }: Declaration): BlockPatch {
    const patches = this.patches.get(file) ?? new Map<Block, BlockPatch>();
    const patch = patches.get(block) ?? { dependsOn: new Set(), replaceTriggeredBy: new Set(), following: new Set() };
    this.patches.set(file, patches.set(block, patch));
    return patch;
  }

  /** Beside the block that `near` starts with, or else the last one of its type, or else in a file of its own. */
  private addBlock(path: readonly string[], text: string, near: string): void {
    const module = this.ownModule(path);
    const type = segmentsOf(near)[0]?.name;
    const blocks = module.files.flatMap((file) => file.blocks.map((block) => ({ file, block })));
    const anchor = [
      declarationAt(module, near),
      blocks.findLast(({ block }) => block.type === 'resource' && block.labels[0] === type),
      blocks.findLast(({ block }) => ['moved', 'removed', 'import'].includes(block.type)),
    ].find((found) => found?.file.syntax === 'hcl' && !found.file.override);
    if (anchor) return void this.patchOf(anchor).following.add(text);

    let file = join(module.directory, 'moved.tf');
    for (let number = 2; existsSync(file); number++) file = join(module.directory, `moved_${number}.tf`);
    this.newFiles.set(file, (this.newFiles.get(file) ?? new Set<string>()).add(text));
  }
}

/** `block` is the address of a resource or a module call, with no keys. */
function declares(configuration: SourceTree, block: string): boolean {
  const names = block.split('.');
  const module = configuration.module(names.slice(0, -2).filter((_, index) => index % 2 === 1));
  return module !== undefined && declarationAt(module, names.slice(-2).join('.')) !== undefined;
}

/** The resource or module call that a reference starts with. */
function declarationAt(module: SourceModule, reference: string): Declaration | undefined {
  const [first = '', second = ''] = segmentsOf(reference).map((segment) => segment.name);
  return first === 'module' ? module.find('module', second) : module.find('resource', first, second);
}
