/** Reads a checkout of terraform-provider-google, for the ids that its source builds and that its docs give. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export interface GoogleSource {
  /** By type, the id that a create sets, as in "projects/{{project}}/topics/{{name}}". */
  readonly ids: ReadonlyMap<string, string>;
  /** By the stem of three IAM types, the longest form in which their object can be named, spelt in the same way. */
  readonly grantedOn: ReadonlyMap<string, string>;
  /** By type, the longest id by which the docs import it. */
  readonly documented: ReadonlyMap<string, string>;
  /** The types whose delete only drops the entry from the state. */
  readonly undeletable: ReadonlySet<string>;
}

export const variablesOf = (template: string): string[] =>
  [...template.matchAll(/\{\{%?(\w+)\}\}/g)].map(([, name = '']) => name);

function documentedIds(docs: string): Map<string, string> {
  const commands = readdirSync(docs).flatMap((page) => [
    ...readFileSync(join(docs, page), 'utf8').matchAll(
      /^\$? ?terraform import (google_\w+)\.\w+ "?(\S*\{\{\S*\}\}[\w/]*)/gm,
    ),
  ]);
  return new Map(commands.reverse().map(([, type = '', id = '']) => [type, id]));
}

export function readGoogleSource(checkout: string): GoogleSource {
  const services = join(checkout, 'google', 'services');
  const [ids, grantedOn, undeletable] = [new Map<string, string>(), new Map<string, string>(), new Set<string>()];
  for (const file of readdirSync(services, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!/^(resource|iam)_\w+(?<!_test|_sweeper)\.go$/.test(basename(file))) continue;
    const code = readFileSync(join(services, file), 'utf8');
    const type = /Name: +"(google_\w+)"/.exec(code)?.[1];
    if (type === undefined) continue;
    const stem = /^(\w+)_iam_(?:binding|member|policy)$/.exec(type)?.[1];
    const qualifiers = /GetImportIdQualifiers\(\[\]string\{"([^"]+)"/.exec(code)?.[1];
    if (stem !== undefined && qualifiers !== undefined)
      grantedOn.set(stem, qualifiers.replace(/\(\?P<(\w+)>[^)]*\)/g, '{{$1}}').replace(/^\^|\$$/g, ''));

    const bodyOf = (verb: string): string =>
      new RegExp(`^func resource\\w+${verb}\\(d [^]*?^\\}`, 'm').exec(code)?.[0] ?? '';
    const id = [...bodyOf('Create').matchAll(/\bid, err :?= tpgresource\.ReplaceVars\w*\(d, config, "([^"]+)"\)/g)].at(
      -1,
    );
    if (id?.[1] !== undefined) ids.set(type, id[1].replaceAll('{{%', '{{'));
    const removal = bodyOf('Delete');
    if (removal !== '' && !/SendRequest|\.Do\(|[cC]lient\b/.test(removal)) undeletable.add(type);
  }
  return { ids, grantedOn, undeletable, documented: documentedIds(join(checkout, 'website', 'docs', 'r')) };
}
