/** The little that safeorder reads from a saved plan itself, which is a zip. An encrypted one gives nothing. */
import { readFileSync } from 'node:fs';
import { parseSnapshot, type Snapshot } from './state.js';

async function textsIn(file: string, isWanted: (name: string) => boolean): Promise<string[] | undefined> {
  const { unzipSync } = await import('fflate');
  try {
    const entries = unzipSync(readFileSync(file), { filter: ({ name }) => isWanted(name) });
    return Object.values(entries).map((bytes) => Buffer.from(bytes).toString());
  } catch {
    return undefined;
  }
}

/** The state that the plan was made for. Undefined if it had none. */
export async function snapshotInPlan(file: string): Promise<Snapshot | undefined> {
  const [state] = (await textsIn(file, (name) => name === 'tfstate')) ?? [];
  return state === undefined ? undefined : parseSnapshot(state);
}

/** Every word of the plan's configuration and states, and so every type that they use. */
export async function wordsInPlan(file: string): Promise<Set<string> | undefined> {
  const texts = await textsIn(file, (name) => /^(tfconfig\/|tfstate)/.test(name));
  if (texts === undefined) return undefined;
  const words = new Set<string>();
  for (const text of texts) for (const [word] of text.matchAll(/(?<![\w-])[a-z][\w-]{0,199}/g)) words.add(word);
  return words;
}
