/** Checks a file against its format, and words the first fault for the person who wrote it. */
import type * as z from 'zod';
import { THEN } from './format.js';
import { suggest } from './nearest.js';
import { faultAt, type YamlPath, type YamlFile } from './yaml-file.js';

type Issue = z.core.$ZodIssue;

export const SEE_FORMAT = 'See docs/writing-rules.md for the format.';
const SHAPES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  record: 'a map',
};

export function validate<Data>(file: YamlFile, format: z.ZodType<Data>): Data {
  // A later version's fields would all read as misspellings.
  const version = (file.data as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > 1) {
    const message = `The file is of version ${version}, and this safeorder reads version 1.`;
    throw faultAt(file, ['version'], message, 'Upgrade safeorder.');
  }
  const result = format.safeParse(file.data, { reportInput: true });
  if (result.success) return result.data;
  const issues = result.error.issues.flatMap((issue) => causesOf(issue, []));
  // A misspelt field also shows as a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (issue === undefined) throw result.error;
  const location = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const [message = '', next = SEE_FORMAT] = wording(issue).split(THEN);
  throw faultAt(file, location, message, next);
}

/** Of a union's forms, the one with the shape that was written has the telling fault. */
function causesOf(issue: Issue, above: YamlPath): Issue[] {
  const path = [...above, ...issue.path];
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => causesOf(inner, path));
  if (issue.code !== 'invalid_union') return [{ ...issue, path }];
  const forms = issue.errors.map((form) => form.flatMap((inner) => causesOf(inner, path)));
  const isShape = (cause: Issue): boolean => cause.code === 'invalid_type' && cause.path.length === path.length;
  return forms.find((form) => !form.every(isShape)) ?? forms.flat().slice(0, 1);
}

function wording(issue: Issue): string {
  const field = issue.path.findLast((step) => typeof step === 'string');
  const name = JSON.stringify(field ?? '');
  const subject =
    field === undefined ? 'The file' : typeof issue.path.at(-1) === 'number' ? `An entry of ${name}` : name;
  if (issue.path.length === 1 && field === 'version') {
    return `${issue.input === undefined ? 'The file states no version' : '"version" must be the number 1'}.${THEN}Write "version: 1".`;
  }
  if (issue.message.includes(THEN)) return issue.message;
  if (issue.input === undefined) return `${subject} is missing.${THEN}Add it. ${SEE_FORMAT}`;
  switch (issue.code) {
    case 'invalid_type':
      return `${subject} must be ${SHAPES[issue.expected] ?? issue.expected}, not ${shapeOf(issue.input)}.`;
    case 'invalid_value': {
      const typed = typeof issue.input === 'string' ? issue.input : shapeOf(issue.input);
      return `There is no ${String(field)} ${JSON.stringify(typed)}.${THEN}${suggest(typed, issue.values.map(String))}`;
    }
    case 'too_small':
      return issue.origin === 'number' ? `${subject} must be at least ${issue.minimum}.` : `${subject} is empty.`;
    case 'too_big':
      return `${subject} must be at most ${issue.maximum}.`;
    default:
      return `${subject}: ${issue.message}.`;
  }
}

function shapeOf(value: unknown): string {
  return value === null ? 'empty' : (SHAPES[Array.isArray(value) ? 'array' : typeof value] ?? typeof value);
}
