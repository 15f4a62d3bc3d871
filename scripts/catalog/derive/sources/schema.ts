/** Reads the schema of a pinned provider. */
import type { ProviderSchema, SchemaAttribute, SchemaBlock, SchemaType } from '../../provider-schemas.js';
import type { Identity } from '../statements.js';

/** The top-level attributes of a type that a program can set. Empty when the provider has no such type. */
export function settable(schema: ProviderSchema, type: string): Map<string, SchemaAttribute> {
  const attributes = Object.entries(schema.resource_schemas[type]?.block.attributes ?? {});
  return new Map(attributes.filter(([name, flags]) => name !== 'id' && (flags.required ?? flags.optional)));
}

export function hasAttribute(schema: ProviderSchema, type: string, name: string): boolean {
  return schema.resource_schemas[type]?.block.attributes?.[name] !== undefined;
}

const isText = (type: SchemaType | undefined): boolean =>
  type === 'string' || (Array.isArray(type) && type[0] !== 'map' && type[1] === 'string');

/** The arguments that hold a text or a list of texts, at any depth, by their paths. */
export function textArguments(block: SchemaBlock | undefined, above = ''): [string, SchemaAttribute][] {
  // WAF statements nest into millions of paths.
  if (block === undefined || above.split('.').length > 6) return [];
  return [
    ...Object.entries(block.attributes ?? {}).flatMap(([name, flags]): [string, SchemaAttribute][] => {
      if (!(flags.required ?? flags.optional) || above + name === 'id') return [];
      return isText(flags.type) ? [[above + name, flags]] : textArguments(flags.nested_type, `${above}${name}.`);
    }),
    ...Object.entries(block.block_types ?? {}).flatMap(([name, each]) => textArguments(each.block, `${above}${name}.`)),
  ];
}

/** The provider block gives these, and a rule's place stands for them. */
const ACCOUNT = ['account_id', 'subscription_id'];

/** An identity with a part that is no argument, such as an id that the server chose, says nothing of a key. */
export function schemaIdentities(schema: ProviderSchema): Identity[] {
  return Object.entries(schema.resource_identity_schemas ?? {}).flatMap(([type, identity]) => {
    const settings = settable(schema, type);
    const attributes = Object.keys(identity.attributes).filter((name) => !ACCOUNT.includes(name) || settings.has(name));
    return attributes.every((name) => settings.has(name)) ? [{ source: 'identity schema', type, attributes }] : [];
  });
}
