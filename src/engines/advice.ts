/** Edits for the user to make, in a program that safeorder cannot edit. */
import { adviseOptions, projectLanguage } from './pulumi/advice.js';
import type { Adviser } from './source-editor.js';

export function openAdviser(directory: string): Adviser {
  const language = projectLanguage(directory) ?? 'typescript';
  return (edits, replaced) => adviseOptions(edits, language, replaced);
}
