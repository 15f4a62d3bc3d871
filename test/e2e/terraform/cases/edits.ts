/** Ways to make a variant of an example. */
import type { Files } from '../../../support/terraform-project.js';
import type { Scenario } from '../scenario.js';

/** Replaces every match in main.tf. Text that is not there is an error, so that a variant cannot quietly be the original. */
export function edit(files: Files, ...replacements: [from: string | RegExp, to: string][]): Files {
  let text = files['main.tf'] ?? '';
  for (const [from, to] of replacements) {
    if (text.split(from).length === 1) throw new Error(`main.tf has no ${from}`);
    text = text.replaceAll(from, to);
  }
  return { ...files, 'main.tf': text };
}

export const plus = (files: Files, text: string, path = 'extra.tf'): Files => ({ ...files, [path]: text });

/** Adds lines at the top of every block of a resource type. */
export const withLines = (files: Files, type: string, lines: string): Files =>
  edit(files, [new RegExp(`resource "${type}" "[^"]+" \\{`, 'g'), `$&\n${lines}\n`]);

export const CREATE_FIRST = 'lifecycle {\n create_before_destroy = true\n}';

/** The same program two modules down: in one call with `for_each`, inside one with `count`. */
export function inModules<S extends Scenario>(scenario: S): S {
  const nest = (files: Files): Files => {
    const variables = [
      ...Object.values(files)
        .join('\n')
        .matchAll(/^variable "(\w+)"/gm),
    ].map(([, name]) => name);
    const call = (name: string, repetition: string) => `
      ${variables.map((variable) => `variable "${variable}" { type = ${variable?.endsWith('_ids') ? 'list(string)' : 'string'} }`).join('\n')}
      module "${name}" {
        source = "./${name}"
        ${repetition}
        ${variables.map((variable) => `${variable} = var.${variable}`).join('\n')}
      }`;
    return {
      'main.tf': call('site', 'count = 1'),
      'site/main.tf': call('app', 'for_each = toset(["eu.west"])'),
      ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`site/app/${path}`, text])),
    };
  };
  return {
    ...scenario,
    name: `${scenario.name}, inside modules`,
    before: nest(scenario.before),
    after: nest(scenario.after),
  };
}
