/** Reads the API models that AWS publishes with botocore, as far as the derivation of rules needs them. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

interface Shape {
  readonly type: string;
  readonly required?: readonly string[];
  readonly members?: Readonly<Record<string, { readonly shape: string; readonly idempotencyToken?: boolean }>>;
  readonly error?: { readonly code?: string };
}

interface Model {
  readonly metadata: { readonly uid: string; readonly serviceId: string };
  readonly operations: Readonly<
    Record<string, { readonly input?: { readonly shape: string }; readonly errors?: readonly { shape: string }[] }>
  >;
  readonly shapes: Readonly<Record<string, Shape>>;
}

export interface Parameter {
  readonly name: string;
  readonly required: boolean;
}

export interface ApiOperation {
  readonly name: string;
  /** Its parameters that are text, without idempotency tokens. */
  readonly parameters: readonly Parameter[];
  /** True when it also requires a parameter that is not text. */
  readonly requiresMore: boolean;
  readonly errors: readonly string[];
  /** The link that botocore's own documentation gives for it. */
  readonly link: string;
}

export interface Service {
  readonly title: string;
  /** By the operation's name in lower case. */
  readonly operations: ReadonlyMap<string, ApiOperation>;
}

function readModel(folder: string): Model {
  const newest = join(folder, readdirSync(folder).sort().at(-1) ?? '', 'service-2.json');
  const bytes = existsSync(newest) ? readFileSync(newest) : gunzipSync(readFileSync(`${newest}.gz`));
  return JSON.parse(bytes.toString('utf8')) as Model;
}

function toService({ metadata, operations, shapes }: Model): Service {
  const entries = Object.entries(operations).map(([name, { input, errors = [] }]): [string, ApiOperation] => {
    const { members = {}, required = [] } = shapes[input?.shape ?? ''] ?? {};
    const plain = Object.entries(members).filter(([, member]) => member.idempotencyToken !== true);
    const isText = ([, member]: (typeof plain)[number]): boolean => shapes[member.shape]?.type === 'string';
    return [
      name.toLowerCase(),
      {
        name,
        parameters: plain.filter(isText).map(([member]) => ({ name: member, required: required.includes(member) })),
        requiresMore: plain.some((member) => !isText(member) && required.includes(member[0])),
        errors: errors.map(({ shape }) => shapes[shape]?.error?.code ?? shape),
        link: `https://docs.aws.amazon.com/goto/WebAPI/${metadata.uid}/${name}`,
      },
    ];
  });
  return { title: metadata.serviceId, operations: new Map(entries) };
}

/** Gives a look-up by service name without its dashes, which is how Terraform's type names spell most services. */
export function openModels(dataFolder: string): (name: string) => Service | undefined {
  const folders = readdirSync(dataFolder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const folderOf = new Map(folders.map(({ name }) => [name.replaceAll('-', ''), join(dataFolder, name)]));
  const loaded = new Map<string, Service>();
  return (name) => {
    const folder = folderOf.get(name);
    if (folder !== undefined && !loaded.has(name)) loaded.set(name, toService(readModel(folder)));
    return loaded.get(name);
  };
}
