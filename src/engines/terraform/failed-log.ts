/** Reads the errors out of the output of `apply`, as text or as the `-json` stream. */
import type { Verb } from '../../core/change.js';
import { tryParse } from '../embedded-json.js';
import { objectOf } from '../json.js';
import type { LoggedError, Suspect } from '../logged-error.js';
import { parseAddress } from './address.js';

interface Diagnostic {
  readonly line: number;
  text: string;
  address?: string;
}

interface Started {
  readonly address: string;
  readonly verb: Verb;
  readonly id: string | undefined;
}

/** The left edge of a diagnostic's box, also as Windows code pages misread it. */
const BOX_EDGE = /^(?:[^│]{0,200}│|Γöé|â”‚|[?|\uFFFD]{1,3})(?: |$)/;
const BOX_END = /^\s*(?:╵|Γò╡|â•µ)/;
const PROGRESS =
  /^(.+?)( \(deposed object \w+\))?: (Creating\.\.\.|Modifying\.\.\.|Destroying\.\.\.|(?:Creation|Modifications|Destruction) complete)(?: \[id=(.*)\]$)?/;
const VERBS: Readonly<Record<string, Verb>> = { C: 'create', M: 'update', D: 'delete' };

export function terraformErrorsIn(log: string): LoggedError[] {
  const diagnostics: Diagnostic[] = [];
  const unfinished = new Map<string, Started>();
  let open: Diagnostic | undefined;
  let inMessage = false;

  for (const [index, raw] of log.split('\n').entries()) {
    const event = raw.startsWith('{') ? objectOf(tryParse(raw)) : {};
    const { severity, summary, detail, address } = objectOf(event.diagnostic);
    if (severity === 'error') {
      const text = [summary, detail].filter((part) => typeof part === 'string').join('\n');
      diagnostics.push({ line: index + 1, text, address: typeof address === 'string' ? address : undefined });
      continue;
    }

    // The stream repeats each progress line of the text form as its message.
    const message = event['@message'];
    const progress = PROGRESS.exec(typeof message === 'string' ? message : raw);
    if (progress) {
      const [, address = '', , words = '', id] = progress;
      const verb = VERBS[words.charAt(0)] ?? 'create';
      if (words.endsWith('complete')) unfinished.delete(`${verb} ${address}`);
      else unfinished.set(`${verb} ${address}`, { address, verb, id });
    }

    const line = raw.replace(BOX_EDGE, '');
    if (line.startsWith('Error: ')) {
      diagnostics.push((open = { line: index + 1, text: line }));
      inMessage = true;
    } else if (line.startsWith('Warning: ') || BOX_END.test(raw) || progress) {
      open = undefined;
    } else if (open && /^ {2}with .+,$/.test(line)) {
      open.address = line.slice('  with '.length, -1);
    } else if (open) {
      // The quoted source, up to the next empty line, is the user's text and not the provider's.
      inMessage = line.trim() === '' || (inMessage && !/^ {2}on .+ line \d+/.test(line));
      if (inMessage) open.text += `\n${line}`;
    }
  }

  const named = new Set(diagnostics.map(({ address }) => address));
  const started = [...unfinished.values()];
  const unnamed = started.filter(({ address }) => !named.has(address));
  return diagnostics.map(({ line, text, address }) => {
    if (address !== undefined)
      return { line, text, suspects: suspect(address, started.find((one) => one.address === address)?.verb) };
    // The error of a delete names no address, since the resource has no configuration. It often quotes the id.
    const quoted = unnamed.filter(({ id }) => id !== undefined && text.split(/[\s()"',]+/).includes(id));
    return {
      line,
      text,
      suspects: (quoted.length > 0 ? quoted : unnamed).flatMap((one) => suspect(one.address, one.verb)),
    };
  });
}

function suspect(address: string, verb: Verb | undefined): Suspect[] {
  const type = parseAddress(address)?.type;
  return type !== undefined && /^[\w-]+$/.test(type) ? [{ address, type, ruleTypes: [type], verb }] : [];
}
