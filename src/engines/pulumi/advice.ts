/** Spells edits as resource options, in each language that Pulumi runs. The program is not edited. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import { decodeText } from '../../catalog/decode.js';
import type { Resource } from '../../core/change.js';
import { fieldOf } from '../json.js';
import type { Edit, OptionAdvice } from '../source-editor.js';
import { spellOption, type Language, type Option } from './advice-languages.js';
import { differsInNameOnly, parseUrn } from './urn.js';

const RUNTIMES = new Map<unknown, Language>([
  ['nodejs', 'typescript'],
  ['bun', 'typescript'],
  ['python', 'python'],
  ['go', 'go'],
  ['dotnet', 'csharp'],
  ['java', 'java'],
  ['yaml', 'yaml'],
]);

/** From the nearest project file, as Pulumi finds it. */
export function projectLanguage(directory: string): Language | undefined {
  for (let folder = resolve(directory); ; folder = dirname(folder)) {
    const file = ['Pulumi.yaml', 'Pulumi.yml', 'Pulumi.json'].map((name) => join(folder, name)).find(existsSync);
    if (file !== undefined) {
      const runtime = fieldOf(parse(decodeText(readFileSync(file))), 'runtime');
      return RUNTIMES.get(fieldOf(runtime, 'name') ?? runtime);
    }
    if (folder === dirname(folder)) return undefined;
  }
}

/** Undefined when Pulumi has no way to say one of the edits. `replaced` tells that an adopted object cannot be kept. */
export function adviseOptions(
  edits: readonly Edit[],
  language: Language,
  replaced: boolean,
): OptionAdvice[] | undefined {
  const advice = (resource: Resource, option: Option, note?: string): OptionAdvice => ({
    resource,
    code: spellOption(option, language),
    note,
  });
  const each = edits.map((edit): OptionAdvice[] | undefined => {
    const { resource } = edit;
    switch (edit.kind) {
      case 'adopt':
        // Pulumi refuses an alias to a name that the program still has.
        if (edit.old.action !== 'delete' || resource.action !== 'create') return undefined;
        return [
          advice(resource, aliasFor(edit.old, resource)),
          ...(replaced
            ? [
                advice(
                  resource,
                  { name: 'deleteBeforeReplace', value: true },
                  'If the object cannot be kept, there is a gap in service.',
                ),
              ]
            : []),
        ];
      case 'import':
        return [advice(resource, { name: 'import', id: edit.id }, 'Take the option out again after the update.')];
      case 'forget':
        return [
          advice(
            resource,
            { name: 'retainOnDelete', value: true },
            'Pulumi reads this from the state. First add it to the program as it was last deployed and run `pulumi up`; then make your change.',
          ),
        ];
      case 'replace-with':
        return [advice(resource, { name: 'replaceWith', resource: nameIn(edit.trigger) }, replaceWithNote(language))];
      case 'depend':
        // What has left the program cannot be named, and is deleted after everything else in any case.
        if (resource.action === 'delete' || edit.on.action === 'delete') return undefined;
        return [advice(resource, { name: 'dependsOn', resource: nameIn(edit.on) })];
      case 'delete-first':
        return [advice(resource, { name: 'deleteBeforeReplace', value: true })];
      case 'delete-last':
        // Deleting last is Pulumi's default, so there is only an opt-out to take back.
        if (resource.action === 'delete') return undefined;
        if (resource.action !== 'replace') return [];
        return [
          advice(
            resource,
            { name: 'deleteBeforeReplace', value: false },
            'If the program gives it a fixed name, leave the name to Pulumi.',
          ),
        ];
    }
  });
  return each.every((entry) => entry !== undefined) ? each.flat() : undefined;
}

function nameIn(resource: Resource): string {
  return parseUrn(resource.address).name;
}

/** A name serves every stack of the project. Only a whole URN can also state another parent or type. */
function aliasFor(old: Resource, resource: Resource): Option {
  const renamed = differsInNameOnly(old.address, resource.address);
  return { name: 'aliases', urn: old.address, oldName: renamed ? nameIn(old) : undefined };
}

function replaceWithNote(language: Language): string {
  const also = { csharp: ' and its .NET SDK 3.95.0', yaml: ' and Pulumi YAML 1.26.0' }[language as string] ?? '';
  return `Needs Pulumi 3.207.0${also}, or later.`;
}
