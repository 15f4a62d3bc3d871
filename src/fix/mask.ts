import type { Change } from '../core/change.js';

export type Mask = (line: string) => string;

/** Hiding every "1" or "on" would leave nothing to read, and such a value is no secret. */
const SHORTEST_SECRET = 4;

/** Hides the plan's sensitive values in a line of source, where one may be written out next to an edit. */
export function maskFor({ resources }: Change): Mask {
  const values = resources.flatMap(({ before, after }) => [before, after]).flatMap((side) => side?.read(['**']) ?? []);
  const texts = new Set(values.flatMap((value) => (value.kind === 'known' && value.sensitive ? [value.text] : [])));
  const secrets = [...texts]
    .flatMap((text) => [JSON.stringify(text).slice(1, -1), ...text.split('\n').map((line) => line.trim())])
    .filter((text) => text.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  return (line) => secrets.reduce((text, secret) => text.replaceAll(secret, '(sensitive)'), line);
}
