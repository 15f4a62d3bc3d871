/** The text of the blocks that tell the engine which object an address stands for. */
import { createHash } from 'node:crypto';
import { parseAddress } from '../address.js';

export function movedBlock(from: string, to: string): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}

export function removedBlock(from: string): string {
  return `removed {\n  from = ${from}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
}

/** A `removed` block cannot name one instance, so that instance first moves to a block of its own. */
export function releasingBlocks(address: string, type: string): string {
  const digest = createHash('sha256').update(address).digest('hex').slice(0, 6);
  const released = `${type}.${parseAddress(address)?.name}_released_${digest}`;
  return `${movedBlock(address, released)}\n\n${removedBlock(released)}`;
}

export function importBlock(to: string, id: string): string {
  return `import {\n  to = ${to}\n  id = ${quoted(id)}\n}`;
}

/** HCL has JSON's escapes except `\b` and `\f`, and would read `${` and `%{` as the start of a template. */
function quoted(text: string): string {
  const escapes: Readonly<Record<string, string>> = { '\\b': '\\u0008', '\\f': '\\u000c', '${': '$${', '%{': '%%{' };
  return JSON.stringify(text).replace(/\\.|[$%]\{/g, (found) => escapes[found] ?? found);
}
