/** Reads the import ids in the docs of terraform-provider-azurerm, which give a type's place in Resource Manager's tree. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface DocumentedId {
  /** As in Microsoft.Network/virtualNetworks/subnets. */
  readonly path: string;
  /** Whether it is `/subscriptions/S/resourceGroups/G/providers/` and then the path, with a name after each collection. */
  readonly inGroup: boolean;
  /** How many of its names after the subscription's vary from one object to another. */
  readonly names: number;
}

const FIXED_NAME = /^(default|current|activeDirectory|web|\w+Channel)$/i;

export const docsPage = (type: string): string =>
  `https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/${type.slice('azurerm_'.length)}`;

export function documentedId(checkout: string, type: string): DocumentedId | undefined {
  const page = join(checkout, 'website', 'docs', 'r', `${type.slice('azurerm_'.length)}.html.markdown`);
  const text = existsSync(page) ? readFileSync(page, 'utf8') : '';
  const id = /^terraform import \S+ ["']?\/(subscriptions\/[^\s"'|;]+?)\/?["']?$/im.exec(text)?.[1];
  const steps = id?.split('/') ?? [];
  if (steps.length === 0 || steps.length % 2 !== 0) return undefined;
  const pairs = steps.flatMap((collection, index) =>
    index % 2 === 0 ? [{ collection, name: steps[index + 1] ?? '' }] : [],
  );
  const providers = pairs.filter(({ collection }) => collection === 'providers');
  const first = pairs.findIndex(({ collection }) => collection === 'providers');
  if (first === -1) return undefined;
  const named = pairs.slice(1).filter(({ collection }) => collection !== 'providers');
  return {
    path: pairs
      .slice(first)
      .map(({ collection, name }) => (collection === 'providers' ? name : collection))
      .join('/'),
    inGroup: first === 2 && providers.length === 1,
    names: named.filter(({ name }, index) => index < named.length - 1 || !FIXED_NAME.test(name)).length,
  };
}
