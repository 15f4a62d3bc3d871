/** Reads data sources that the program does not declare, in a plan of a shadow that targets nothing else. */
import { join } from 'node:path';
import type { Attributes } from '../../core/change.js';
import type { DataQuery } from '../../core/data-query.js';
import { attributesOf } from '../attributes.js';
import { EngineFailure } from '../failure.js';
import { makePlan } from './planning.js';
import type { TerraformProject } from './project.js';
import { hclLiteral } from './refactoring-blocks.js';

const FILE = 'safeorder_queries.tf.json';
/** Such as `aws` or `aws.eu`. A block in the root module can name no other. */
export const ROOT_CONFIGURATION = /^[\w-]+(\.[\w-]+)?$/;

function bodyOf({ arguments: given, like }: DataQuery): string | undefined {
  const [configuration, ...others] = like.placeAfter ?? [];
  if (configuration === undefined || others.length > 0 || !ROOT_CONFIGURATION.test(configuration.name))
    return undefined;
  return hclLiteral({ ...given, provider: configuration.name });
}

export async function readData(
  project: TerraformProject,
  queries: readonly DataQuery[],
): Promise<(Attributes | undefined)[]> {
  // Equal queries, such as those of two rules of one group, share a block.
  const blocks = new Map<string, { readonly address: string; readonly text: string }>();
  const addresses = queries.map((query) => {
    const body = bodyOf(query);
    if (body === undefined) return undefined;
    const [key, name] = [`${query.type} ${body}`, `safeorder_query_${blocks.size}`];
    const block = blocks.get(key) ?? {
      address: `data.${query.type}.${name}`,
      text: `{"${query.type}": {"${name}": ${body}}}`,
    };
    blocks.set(key, block);
    return block.address;
  });
  if (blocks.size === 0) return [];

  const all = [...blocks.values()];
  const files = new Map([[join(project.directory, FILE), `{"data": [${all.map(({ text }) => text).join(', ')}]}`]]);
  try {
    const { json } = await makePlan(project, ['-refresh=false', ...all.map(({ address }) => `-target=${address}`)], {
      files,
    });
    const entries = new Map(json.priorEntries.map((entry) => [entry.address, entry]));
    return addresses.map((address) => {
      const { values, sensitive_values: sensitive } = entries.get(address) ?? {};
      return values === undefined
        ? undefined
        : attributesOf({ values, sensitive, explainUnknown: () => [], provider: () => [] });
    });
  } catch (error) {
    if (error instanceof EngineFailure) return [];
    throw error;
  }
}
