import aws from './names/aws.json' with { type: 'json' };
import azure from './names/azure.json' with { type: 'json' };
import cloudflare from './names/cloudflare.json' with { type: 'json' };
import gcp from './names/gcp.json' with { type: 'json' };
import github from './names/github.json' with { type: 'json' };
import keycloak from './names/keycloak.json' with { type: 'json' };
import kubernetes from './names/kubernetes.json' with { type: 'json' };
import postgresql from './names/postgresql.json' with { type: 'json' };
import snowflake from './names/snowflake.json' with { type: 'json' };
import vault from './names/vault.json' with { type: 'json' };
import { camelCase, fold, singular, snakeCase } from './spelling.js';

/** How one Pulumi type is named in rules. */
export interface Names {
  /** Terraform's name, or the token where there is none. */
  readonly type: string;
  /** One spelling for a property, whether it is given Pulumi's name or Terraform's. */
  readonly key: (name: string) => string;
  /** Pulumi's name for a property that a rule names. */
  readonly property: (name: string) => string;
}

/**
 * Each line is `<tokens> <Terraform type> <attribute>=<property>...`, with tokens joined by commas and without their
 * package. It lists the properties that differ in more than case, or "?" where they are not known.
 * Written by scripts/pulumi-names.ts.
 */
const TABLES = new Map<string, { readonly types: readonly string[] }>(
  Object.entries({ aws, azure, cloudflare, gcp, github, keycloak, kubernetes, postgresql, snowflake, vault }),
);

const indexes = new Map<string, Map<string, string>>();

function remembering<T>(work: (name: string) => T): (name: string) => T {
  const results = new Map<string, T>();
  return (name) => results.get(name) ?? (results.set(name, work(name)).get(name) as T);
}

function lineFor(pack: string, member: string): string | undefined {
  let index = indexes.get(pack);
  if (index === undefined) {
    index = new Map();
    for (const line of TABLES.get(pack)?.types ?? []) {
      for (const token of line.slice(0, line.indexOf(' ')).split(',')) index.set(token, line);
    }
    indexes.set(pack, index);
  }
  return index.get(member);
}

function fromLine(line: string): Names {
  const [, type = '', ...fields] = line.split(' ');
  if (fields[0] === '?') return byConvention(type);
  const pairs = fields.map((field) => field.split('=') as [string, string]);
  const properties = new Map(pairs);
  const keys = new Map(pairs.map(([attribute, property]) => [fold(property), fold(attribute)]));
  return {
    type,
    key: remembering((name) => keys.get(fold(name)) ?? fold(name)),
    property: remembering((name) => properties.get(name) ?? camelCase(name)),
  };
}

/** With no table, there is the bridge's default: camel case, and a plural for a list. */
function byConvention(type: string): Names {
  return { type, key: remembering((name) => singular(fold(name))), property: remembering(camelCase) };
}

function lookUp(token: string): Names {
  const pack = packageOf(token);
  const member = token.slice(pack.length + 1);
  const line = lineFor(pack, member);
  if (line !== undefined) return fromLine(line);
  // The bridge's default for a provider with one module, as `pulumi package add terraform-provider` makes them.
  const bridged = /^index\/(\w+):\w+$/.exec(member)?.[1];
  return byConvention(bridged === undefined ? token : `${pack}_${snakeCase(bridged)}`);
}

export function packageOf(token: string): string {
  return token.split(':', 1)[0] ?? token;
}

/** Terraform's name for a package's provider, such as `google` for `gcp`. */
export function providerNameOf(pack: string): string {
  return / ([^_]+)_/.exec(TABLES.get(pack)?.types[0] ?? '')?.[1] ?? pack;
}

export const namesOf = remembering(lookUp);
