/** Writing a file overwrites what is at its path, and deleting one removes whatever is there. */
import { expect } from 'vitest';
import { example } from '../../../support/terraform-project.js';
import type { HazardCase, Scenario } from '../scenario.js';
import { diskWorld, type DiskWorld } from '../worlds.js';
import { edit } from './edits.js';

export const lostFile: HazardCase<DiskWorld> = {
  name: 'a file that is replaced with create_before_destroy',
  ...example('lost-file'),
  writes: ['settings.conf'],
  world: diskWorld('settings.conf'),
  plain: { silently: /the file, never deleted/ },
  rules: ['local-file-path'],
  verify(world) {
    expect(world.file(), 'the file, never deleted').toEqual({
      content: 'workers = 8\n',
      identity: world.start?.identity,
    });
  },
};

export const fileAtAnotherPath: Scenario<DiskWorld> = {
  name: 'a file that is replaced by one at another path',
  before: edit(lostFile.before, ['settings.conf', 'old.conf']),
  after: lostFile.after,
  writes: ['settings.conf'],
  world: diskWorld('settings.conf'),
  verify: (world) => expect(world.file()?.content).toBe('workers = 8\n'),
};
