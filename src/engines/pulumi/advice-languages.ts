export type Language = 'typescript' | 'python' | 'go' | 'csharp' | 'java' | 'yaml';

export type Option =
  | { readonly name: 'aliases'; readonly urn: string; readonly oldName: string | undefined }
  | { readonly name: 'import'; readonly id: string }
  | { readonly name: 'deleteBeforeReplace' | 'retainOnDelete'; readonly value: boolean }
  /** `resource` is a name in the program. The variable that holds it can only be guessed. */
  | { readonly name: 'dependsOn' | 'replaceWith'; readonly resource: string };

interface Spelling {
  option(name: string, value: string): string;
  flag(value: boolean): string;
  resources(name: string): string;
  aliasByName?(quoted: string): string;
  aliasByUrn(quoted: string): string;
  /** The option's name and value. `import` is a reserved word in some of the languages. */
  import(quoted: string): readonly [name: string, value: string];
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const snakeCase = (word: string): string => word.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const uninterpolated = (text: string): string => text.replaceAll('${', () => '$${');

function variableFor(name: string): string {
  const [first = 'resource', ...rest] = name.match(/[A-Za-z\d]+/g) ?? [];
  return (first.charAt(0).toLowerCase() + first.slice(1) + rest.map(capitalised).join('')).replace(/^\d/, '_$&');
}

const SPELLINGS: Readonly<Record<Language, Spelling>> = {
  typescript: {
    option: (name, value) => `{ ${name}: ${value} }`,
    flag: String,
    resources: (name) => `[${variableFor(name)}]`,
    aliasByName: (name) => `[{ name: ${name} }]`,
    aliasByUrn: (urn) => `[${urn}]`,
    import: (id) => ['import', id],
  },
  python: {
    option: (name, value) => `opts=pulumi.ResourceOptions(${snakeCase(name)}=${value})`,
    flag: (value) => capitalised(String(value)),
    resources: (name) => `[${snakeCase(variableFor(name))}]`,
    aliasByName: (name) => `[pulumi.Alias(name=${name})]`,
    aliasByUrn: (urn) => `[${urn}]`,
    import: (id) => ['import_', id],
  },
  go: {
    option: (name, value) => `pulumi.${capitalised(name)}(${value})`,
    flag: String,
    resources: (name) => `[]pulumi.Resource{${variableFor(name)}}`,
    aliasByName: (name) => `[]pulumi.Alias{{Name: pulumi.String(${name})}}`,
    aliasByUrn: (urn) => `[]pulumi.Alias{{URN: pulumi.URN(${urn})}}`,
    import: (id) => ['import', `pulumi.ID(${id})`],
  },
  csharp: {
    option: (name, value) => `new CustomResourceOptions { ${capitalised(name)} = ${value} }`,
    flag: String,
    resources: (name) => `{ ${variableFor(name)} }`,
    aliasByName: (name) => `{ new Alias { Name = ${name} } }`,
    aliasByUrn: (urn) => `{ new Alias { Urn = ${urn} } }`,
    import: (id) => ['importId', id],
  },
  java: {
    option: (name, value) => `CustomResourceOptions.builder().${name}(${value}).build()`,
    flag: String,
    resources: variableFor,
    aliasByName: (name) => `Alias.builder().name(${name}).build()`,
    aliasByUrn: (urn) => `Alias.withUrn(${urn})`,
    import: (id) => ['importId', id],
  },
  yaml: {
    option: (name, value) => `options: { ${name}: ${value} }`,
    flag: String,
    resources: (name) => `[${JSON.stringify(`\${${name}}`)}]`,
    aliasByUrn: (urn) => `[${uninterpolated(urn)}]`,
    import: (id) => ['import', uninterpolated(id)],
  },
};

export function spellOption(option: Option, language: Language): string {
  const spelling = SPELLINGS[language];
  if ('value' in option) return spelling.option(option.name, spelling.flag(option.value));
  if ('id' in option) return spelling.option(...spelling.import(JSON.stringify(option.id)));
  if ('resource' in option) return spelling.option(option.name, spelling.resources(option.resource));
  const byName = option.oldName === undefined ? undefined : spelling.aliasByName?.(JSON.stringify(option.oldName));
  return spelling.option(option.name, byName ?? spelling.aliasByUrn(JSON.stringify(option.urn)));
}
