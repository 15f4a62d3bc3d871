/** The text of the blocks that tell the engine which object an address stands for. */

export function movedBlock(from: string, to: string): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}

export function removedBlock(from: string): string {
  return `removed {\n  from = ${from}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
}

export function importBlock(to: string, id: string): string {
  return `import {\n  to = ${to}\n  id = ${quoted(id)}\n}`;
}

/** HCL has JSON's escapes except `\b` and `\f`, and would read `${` and `%{` as the start of a template. */
function quoted(text: string): string {
  const escapes: Readonly<Record<string, string>> = { '\\b': '\\u0008', '\\f': '\\u000c', '${': '$${', '%{': '%%{' };
  return JSON.stringify(text).replace(/\\.|[$%]\{/g, (found) => escapes[found] ?? found);
}
