/** A folder. A file holds only what the program wrote, so it takes no mark. */
import { statSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFiles } from '../../support/terraform-project.js';
import type { World } from '../trial.js';

export async function filesWorld(): Promise<World> {
  const folder = await mkdtemp(join(tmpdir(), 'trial-files-'));
  const stop = () => rm(folder, { recursive: true, force: true });
  return {
    providers: ['local'],
    async reset() {
      await stop();
      await mkdir(folder);
      return { TF_VAR_folder: folder };
    },
    mark: async () => {},
    observe: async () =>
      Object.fromEntries(
        Object.entries(readFiles(folder)).map(([path, text]) => [
          `file/${path}`,
          { settings: `${text} ${statSync(join(folder, path)).mode.toString(8)}` },
        ]),
      ),
    stop,
  };
}
