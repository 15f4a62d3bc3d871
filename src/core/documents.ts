/** Reads inside a string that holds JSON, such as a policy or a task definition. */
import { known, type Value } from './values.js';

/** Deeper than any real document. One that goes further must not overflow the stack. */
const MAX_DEPTH = 64;

function scalarsAt(node: unknown, path: readonly string[], depth: number): string[] {
  const [name, ...rest] = path;
  if (node === null || depth > MAX_DEPTH) return [];
  if (Array.isArray(node)) return node.flatMap((item) => scalarsAt(item, path, depth + 1));
  if (typeof node !== 'object') {
    const arrived = name === undefined || (name === '**' && rest.length === 0);
    return arrived && node !== '' ? [typeof node === 'string' ? node : JSON.stringify(node)] : [];
  }
  const entries = Object.entries(node);
  if (name === '**')
    return [...scalarsAt(node, rest, depth + 1), ...entries.flatMap(([, child]) => scalarsAt(child, path, depth + 1))];
  return entries.flatMap(([key, child]) => (name === '*' || name === key ? scalarsAt(child, rest, depth + 1) : []));
}

/** Text that is no JSON yields nothing, and an unknown document stays unknown. */
export function readDocument(value: Value, paths: readonly (readonly string[])[]): readonly Value[] {
  if (value.kind !== 'known') return [value];
  let document: unknown;
  try {
    document = JSON.parse(value.text);
  } catch {
    return [];
  }
  return paths.flatMap((path) => scalarsAt(document, path, 0)).map((text) => known(text, value.sensitive));
}
