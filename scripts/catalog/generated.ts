/** The files that are derived from the rules and their format, by their path in the project. */
import { format, resolveConfig } from 'prettier';
import * as z from 'zod';
import { configFormat, ruleFileFormat } from '../../src/catalog/format.js';
import { readSources } from '../../src/catalog/sources.js';
import { rulesPages } from './rules-page.js';

async function jsonSchema(schema: z.ZodType): Promise<string> {
  // Draft 7 is the newest that editors' YAML support reads in full.
  const json = JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }));
  return format(json, { ...(await resolveConfig(import.meta.filename)), parser: 'json' });
}

export async function generatedFiles(): Promise<Record<string, string>> {
  return {
    'schemas/rules.schema.json': await jsonSchema(ruleFileFormat),
    'schemas/config.schema.json': await jsonSchema(configFormat),
    ...rulesPages(readSources()),
  };
}
