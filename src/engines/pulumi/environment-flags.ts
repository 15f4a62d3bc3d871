/**
 * Since 3.208 every flag of every Pulumi command is also a variable, such as `PULUMI_OPTION_TARGET`. safeorder reads
 * these itself and hides them from the engine: a target or a replacement there would otherwise join every stage, and
 * `PULUMI_OPTION_SHOW_SECRETS` would decrypt the stack's export.
 */
import { SafeorderError } from '../../core/errors.js';
import type { Flag } from '../flags.js';

const PREFIX = 'PULUMI_OPTION_';
/** These change nothing that safeorder reads or applies, so the engine may have them. */
const PASSED_ON = /^(message|suppress-(outputs|permalink|progress))$/;
/** These only shape the engine's output, which safeorder has to choose itself. */
const IGNORED =
  /^(color|emoji|diff|json|output|urns|show-[a-z-]+|fully-qualify-stack-names|debug|verbose|logflow|logtostderr|neo|copilot)$/;

const FIELD = /"(?:[^"]|"")*"|[^",\r\n]*/.source;
const RECORD = new RegExp(`^(?:${FIELD})(?:,(?:${FIELD}))*(?=\\r?\\n|$)`);

/** Pulumi reads a list as one line of CSV, and what is no such line as a single item. */
function itemsOf(text: string): string[] {
  const record = RECORD.exec(text)?.[0];
  if (record === undefined) return [text];
  return [...`${record},`.matchAll(new RegExp(`(${FIELD}),`, 'g'))].map(([, field = '']) =>
    field.startsWith('"') ? field.slice(1, -1).replaceAll('""', '"') : field,
  );
}

function options(): { variable: string; name: string; value: string }[] {
  return Object.entries(process.env)
    .filter(([variable]) => variable.startsWith(PREFIX))
    .map(([variable, value = '']) => ({
      variable,
      name: variable.slice(PREFIX.length).toLowerCase().replaceAll('_', '-'),
      value,
    }));
}

/** Lay this over the environment of every Pulumi command. */
export function withoutOptions(): Record<string, undefined> {
  const hidden = options().filter(({ name }) => !PASSED_ON.test(name));
  return Object.fromEntries(hidden.map(({ variable }) => [variable, undefined]));
}

/** The flags that the variables stand for. As in Pulumi, those of the command line go after them. */
export function environmentFlags(): Flag[] {
  return options().flatMap(({ variable, name, value }): Flag[] => {
    if (value === '' || PASSED_ON.test(name) || IGNORED.test(name)) return [];
    switch (name) {
      case 'stack':
      case 'parallel':
        return [{ name, value }];
      case 'config':
      case 'target':
      case 'replace':
        return itemsOf(value).map((item) => ({ name, value: item }));
      case 'refresh':
        if (/^(1|t|true|0|f|false)$/i.test(value)) return [{ name, value: String(/^[1t]/i.test(value)) }];
        throw new SafeorderError(`${variable} needs true or false.`, 'Set it to one of them, or unset it.');
      case 'yes':
      case 'skip-preview':
      case 'non-interactive':
        // Pulumi passes over any other value of a switch, and does not ask when it skips the preview.
        return /^(1|true)$/i.test(value) ? [{ name: name === 'skip-preview' ? 'yes' : name, value: 'true' }] : [];
      default:
        if (/^(0|false)$/i.test(value)) return [];
        throw new SafeorderError(
          `${variable} is set, and safeorder cannot pass it on to Pulumi.`,
          'Unset it; `safeorder apply --help` lists the flags that the command line takes.',
        );
    }
  });
}
