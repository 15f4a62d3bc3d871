/** Reads the names of each type's fields from the three sources: a Node SDK, a Terraform schema, the bridge's metadata. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** Each field's name, and its own fields if it has any. */
export type Shape = Map<string, Shape | undefined>;

export interface SdkType {
  readonly token: string;
  /** The tokens that it had in earlier versions. */
  readonly aliases: readonly string[];
  readonly shape: Shape;
}

export interface BridgedType {
  readonly tokens: readonly string[];
  /** Its lists and blocks only. */
  readonly shape: Shape;
}

const parse = (file: string): ts.SourceFile =>
  ts.createSourceFile(file, readFileSync(file, 'utf8'), {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: 1,
  });

function interfacesIn(node: ts.Node, prefix: string, found: Map<string, ts.InterfaceDeclaration>): void {
  ts.forEachChild(node, (child) => {
    if (ts.isInterfaceDeclaration(child)) found.set(prefix + child.name.text, child);
    else if (ts.isModuleDeclaration(child) && child.body)
      interfacesIn(child.body, `${prefix}${child.name.text}.`, found);
  });
}

const dotted = (name: ts.EntityName): string =>
  ts.isIdentifier(name) ? name.text : `${dotted(name.left)}.${name.right.text}`;

export function readSdk(folder: string): SdkType[] {
  const interfaces = new Map<string, ts.InterfaceDeclaration>();
  interfacesIn(parse(join(folder, 'types/output.d.ts')), 'outputs.', interfaces);
  const shapes = new Map<string, Shape>();

  const shapeOfType = (node: ts.Node): Shape | undefined => {
    const name = ts.isTypeReferenceNode(node) ? dotted(node.typeName) : '';
    const declaration = interfaces.get(name);
    if (declaration === undefined) return ts.forEachChild(node, shapeOfType);
    if (!shapes.has(name)) {
      // Listed before it is filled, since a type may hold itself.
      const shape: Shape = new Map();
      shapes.set(name, shape);
      fill(shape, declaration.members);
    }
    return shapes.get(name);
  };
  const fill = (shape: Shape, members: readonly ts.Node[]): Shape => {
    for (const member of members) {
      if (!ts.isPropertySignature(member) && !ts.isPropertyDeclaration(member)) continue;
      if (member.type && 'text' in member.name) shape.set(member.name.text, shapeOfType(member.type));
    }
    return shape;
  };

  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return files.flatMap((file) => {
    const code = file.endsWith('.js') && !file.includes('node_modules') ? readFileSync(join(folder, file), 'utf8') : '';
    const token = /__pulumiType = ['"]([^'":]+:[^'":]+:[^'":]+)['"]/.exec(code)?.[1];
    const declaration =
      token && parse(join(folder, file.replace(/js$/, 'd.ts'))).statements.find(ts.isClassDeclaration);
    if (!token || !declaration) return [];
    const aliases = [...(/aliasOpts = .*/.exec(code)?.[0] ?? '').matchAll(/type: "([^"]+)"/g)].map(
      ([, alias]) => alias,
    );
    return [{ token, aliases: aliases as string[], shape: fill(new Map(), declaration.members) }];
  });
}

interface Block {
  attributes?: Record<string, { type?: unknown; nested_type?: Block }>;
  block_types?: Record<string, { block: Block }>;
}

function shapeOfValueType(type: unknown): Shape | undefined {
  if (!Array.isArray(type)) return undefined;
  if (type[0] !== 'object') return shapeOfValueType(type[1]);
  return new Map(Object.entries(type[1] as object).map(([name, field]) => [name, shapeOfValueType(field)]));
}

function shapeOfBlock(block: Block): Shape {
  const shape: Shape = new Map();
  for (const [name, { type, nested_type }] of Object.entries(block.attributes ?? {})) {
    shape.set(name, nested_type ? shapeOfBlock(nested_type) : shapeOfValueType(type));
  }
  for (const [name, nested] of Object.entries(block.block_types ?? {})) shape.set(name, shapeOfBlock(nested.block));
  return shape;
}

/** The output of `terraform providers schema -json` for one provider, or just that provider's entry. */
export function readSchema(file: string): Map<string, Shape> {
  type Provider = { resource_schemas: Record<string, { block: Block }> };
  const json = JSON.parse(readFileSync(file, 'utf8')) as Provider & { provider_schemas?: Record<string, Provider> };
  const provider = Object.values(json.provider_schemas ?? {})[0] ?? json;
  return new Map(Object.entries(provider.resource_schemas).map(([name, { block }]) => [name, shapeOfBlock(block)]));
}

interface Listed {
  fields?: Record<string, Listed>;
  elem?: Listed;
}

function shapeOfListed({ fields, elem }: Listed): Shape {
  if (fields === undefined) return elem === undefined ? new Map() : shapeOfListed(elem);
  return new Map(Object.entries(fields).map(([name, field]) => [name, shapeOfListed(field)]));
}

/** A provider's bridge-metadata.json, by Terraform type. */
export function readMetadata(file: string): Map<string, BridgedType> {
  type Resource = Listed & { current: string; past?: { name: string }[] };
  const json = JSON.parse(readFileSync(file, 'utf8')) as { 'auto-aliasing': { resources: Record<string, Resource> } };
  return new Map(
    Object.entries(json['auto-aliasing'].resources).map(([name, resource]) => [
      name,
      { tokens: [resource.current, ...(resource.past ?? []).map((past) => past.name)], shape: shapeOfListed(resource) },
    ]),
  );
}
