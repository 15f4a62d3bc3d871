/** Finds JSON objects in a log: among a wrapper's own lines, behind timestamps, between colour codes. */
import { stripVTControlCharacters } from 'node:util';

export interface EmbeddedJson {
  readonly documents: readonly unknown[];
  /** The first characters of each object that starts as JSON and does not end as JSON. */
  readonly broken: readonly string[];
  /** Whether an object was nested deeper than `maxDepth`. The search stops there. */
  readonly tooDeep: boolean;
}

const DATE = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]`;
const TIME = String.raw`\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?`;
const GITLAB_STREAM = String.raw`(?: [0-9a-f]{2}[OE])?`;
const TERRAGRUNT_LABEL = String.raw`(?: STD(?:OUT|ERR) +(?:\[[^\]\n]{0,500}\] )?(?:[\w./-]{1,200}: )?)?`;
const LINE_PREFIX = new RegExp(
  String.raw`^(?:\uFEFF?\[?(?:${DATE})?${TIME}\]?${GITLAB_STREAM}${TERRAGRUNT_LABEL} ?){1,3}`,
);
/** setup-terraform repeats the whole output in workflow commands such as `::debug::stdout:`. */
const WORKFLOW_COMMAND = /^(?:::[\w-]+[ :]|##\[|##vso\[)/;
const OBJECT_START = /\{\s*"[^"\n]{0,200}"\s*:/g;
const BETWEEN_STRINGS = /[\s\d:,.+\-eEtrufalsn]/;
const HEAD = 400;

/** Text without colour codes, timestamps and workflow commands. JSON holds no raw control character, so it is unharmed. */
export function withoutLogDecoration(text: string): string {
  return (text.includes('\u001b') ? stripVTControlCharacters(text) : text)
    .split(/\r*\n|\r/)
    .map((line) => line.replace(LINE_PREFIX, '').replace(/^##\[error\]/, ''))
    .map((line) => (WORKFLOW_COMMAND.test(line) ? '' : line))
    .join('\n');
}

export function findJsonObjects(text: string, maxDepth: number): EmbeddedJson {
  const documents: unknown[] = [];
  const broken: string[] = [];
  const starts = new RegExp(OBJECT_START);
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const { end, outcome } = scanObject(text, match.index, maxDepth);
    if (outcome === 'too-deep') return { documents, broken, tooDeep: true };
    const document = outcome === 'closed' ? tryParse(text.slice(match.index, end)) : undefined;
    if (document === undefined) broken.push(text.slice(match.index, Math.min(end, match.index + HEAD)));
    else documents.push(document);
    starts.lastIndex = end;
  }
  return { documents, broken, tooDeep: false };
}

/** Undefined for text that is not JSON. The parser's message is dropped, because it quotes the text. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Follows brackets and strings until the object closes, or the text can no longer be JSON. */
export function scanObject(
  text: string,
  start: number,
  maxDepth: number,
): { readonly end: number; readonly outcome: 'closed' | 'broken' | 'too-deep' } {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (inString) {
      if (char === '\\') at++;
      else if (char === '"') inString = false;
      else if (char === '\n') return { end: at, outcome: 'broken' };
    } else if (char === '"') inString = true;
    else if (char === '{' || char === '[') {
      if (++depth > maxDepth) return { end: at, outcome: 'too-deep' };
    } else if (char === '}' || char === ']') {
      if (--depth === 0) return { end: at + 1, outcome: 'closed' };
    } else if (char !== ' ' && !BETWEEN_STRINGS.test(char)) return { end: at, outcome: 'broken' };
  }
  return { end: text.length, outcome: 'broken' };
}
