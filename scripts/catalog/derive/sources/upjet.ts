/** Reads one of Crossplane's Upjet providers, whose authors have written down each type's id and references. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Identity, Reference } from '../statements.js';

interface ExternalName {
  /** The argument that gives the object's own name, if the program picks one. */
  readonly name?: string | undefined;
  /** Absent if the server chooses a part of the id. */
  readonly attributes?: readonly string[];
}

function externalName(helper: string, [first = '', ...rest]: readonly string[]): ExternalName {
  const fromTemplate = (template: string, name?: string): ExternalName => {
    const named = /\.external_?name/i.test(template);
    if (named && !name) return {};
    const parameters = [...template.matchAll(/\.(?:parameters\.(\w+)|setup\.configuration\.(project))/g)];
    const attributes = parameters.map(([, parameter, project]) => parameter ?? project ?? '');
    return named && name ? { name, attributes: [...attributes, name] } : { attributes };
  };
  switch (helper) {
    case 'NameAsIdentifier':
      return { name: 'name', attributes: ['name'] };
    case 'ParameterAsIdentifier':
      return { name: first, attributes: [first] };
    case 'TemplatedStringAsIdentifier':
      return fromTemplate(rest.join(''), first);
    case 'TemplatedStringAsIdentifierWithNoName':
      return fromTemplate([first, ...rest].join(''));
    case 'FormattedIdentifierFromProvider':
      return { attributes: rest };
    case 'FormattedIdentifierUserDefinedNameLast':
      return { name: first, attributes: [...rest.slice(1), first] };
    default:
      return {};
  }
}

function externalNames(checkout: string): Map<string, ExternalName> {
  const code = ['externalnamenottested.go', 'externalname.go']
    .map((file) => readFileSync(join(checkout, 'config', file), 'utf8'))
    .join('\n');
  return new Map(
    [...code.matchAll(/^\s*"(\w+)":\s*(?:config\.)?(\w+)(.*)$/gm)].map(([, type = '', helper = '', call = '']) => [
      type,
      externalName(
        helper,
        [...call.matchAll(/"([^"]*)"/g)].map(([, text = '']) => text),
      ),
    ]),
  );
}

interface Field {
  readonly name: string;
  readonly struct: string;
  readonly comments: string;
}

function structsIn(code: string): Map<string, Field[]> {
  const structs = code.matchAll(/^type (\w+) struct \{\n([^]*?)^\}/gm);
  return new Map(
    [...structs]
      .filter(([, name = '']) => /(?<!Init)Parameters(_\d+)?$/.test(name))
      .map(([, name = '', body = '']) => [
        name,
        body.split('\n\n').flatMap((text) => {
          const [, struct = '', field] = /^\t\w+ [*[\]]*(\w+) `.*tf:"(\w+)/m.exec(text) ?? [];
          return field === undefined ? [] : [{ name: field, struct, comments: text }];
        }),
      ]),
  );
}

/** Undefined where the reference takes the target's external name. */
function extracted(comments: string): string | undefined {
  const extractor = /reference:extractor=(.*)/.exec(comments)?.[1];
  if (extractor === undefined) return undefined;
  const path = /ExtractParamPath\("([\w.]+)"/.exec(extractor)?.[1];
  return path ?? (/ARN/.test(extractor) ? 'arn' : /SelfLink/.test(extractor) ? 'self_link' : 'id');
}

export function readUpjet(checkout: string): { identities: Identity[]; references: Reference[] } {
  const names = externalNames(checkout);
  const apis = join(checkout, 'apis', 'namespaced');
  const kinds = readdirSync(apis, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('_terraformed.go'))
    .sort()
    .map((file) => {
      const code = readFileSync(join(apis, file), 'utf8');
      const [, kind = '', type = ''] =
        /\*(\w+)\) GetTerraformResourceType\(\) string \{\s*return "(\w+)"/.exec(code) ?? [];
      return { folder: dirname(file), file: file.replace('_terraformed', '_types'), kind, type };
    });
  const typeOf = new Map(kinds.map(({ folder, kind, type }) => [`${folder}.${kind}`, type]));

  const references = kinds.flatMap(({ folder, file, kind, type }) => {
    const code = readFileSync(join(apis, file), 'utf8');
    const structs = structsIn(code);
    const walk = (struct: string, above: string): Reference[] =>
      (structs.get(struct) ?? []).flatMap(({ name, struct: inner, comments }) => {
        const to = /reference:type=(?:.*\/namespaced\/)?(\S+)/.exec(comments)?.[1];
        const target = to && (typeOf.get(to) ?? typeOf.get(`${folder}.${to}`));
        if (!target) return walk(inner, `${above}${name}.`);
        const attribute = extracted(comments) ?? names.get(target)?.name ?? 'id';
        return [{ source: 'Upjet', type, path: above + name, target, attribute }];
      });
    return walk(/^\tForProvider +(\w+)/m.exec(code)?.[1] ?? `${kind}Parameters`, '');
  });
  const identities = [...names].flatMap(([type, { attributes }]): Identity[] =>
    attributes === undefined ? [] : [{ source: 'Upjet', type, attributes: [...new Set(attributes)] }],
  );
  return { identities, references };
}
