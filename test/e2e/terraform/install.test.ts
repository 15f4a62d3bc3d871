import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PINS } from '../../support/pins.js';
import { install } from '../../support/tools.js';

const pin = PINS['provider-local'];

function emptyCache() {
  const cache = mkdtempSync(join(tmpdir(), 'tools-'));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  return cache;
}

it('installs a package once for callers that come together', async () => {
  const cache = emptyCache();
  const announce = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => announce.mockRestore());
  for (const { prefix, files } of await Promise.all([install(pin, cache), install(pin, cache), install(pin, cache)])) {
    expect(files.map((file) => existsSync(join(prefix, file)))).toEqual([true]);
  }
  expect(announce).toHaveBeenCalledOnce();
});

it('keeps nothing of a package whose checksum is not the pinned one', async () => {
  const cache = emptyCache();
  const builds = Object.fromEntries(
    Object.entries(pin.builds).map(([platform, [build]]) => [platform, [build, '0'.repeat(64)] as const]),
  );
  await expect(install({ ...pin, builds }, cache)).rejects.toThrow(/but the pin says 0{64}/);
  expect(readdirSync(cache).filter((name) => name.startsWith(pin.package))).toEqual([]);
});

it('installs the pinned version on a platform that has no pinned build', async () => {
  const { files } = await install({ ...pin, builds: {} }, emptyCache());
  expect(files).toEqual([expect.stringContaining(`_v${pin.version}`)]);
});
