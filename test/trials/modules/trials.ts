/** `npm run trials -- --modules FOLDER`. The modules stay in that folder, each tag in a subfolder such as `vpc-6.6.0`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { awsSchemaFor, ENGINES } from '../../support/engine-env.js';
import type { Trial } from '../trial.js';
import { CHANGES } from './changes.js';
import { motoWorld } from './world.js';

const SOURCE = /"@([^"]+)"/g;

const world = () => motoWorld({ shareProvider: true });
const sourcesIn = (program: string) => [...program.matchAll(SOURCE)].map(([, source]) => source);

/** With the modules that it calls in turn. */
function textOf(module: string): string {
  const files = readdirSync(module).filter((name) => name.endsWith('.tf'));
  const text = files.map((name) => readFileSync(join(module, name), 'utf8')).join('\n');
  const called = [...text.matchAll(/^module .*\n\s*source\s*=\s*"([^"]+)"/gm)].map(([, source]) => source);
  // `init` would download it, and a trial talks to local services alone.
  const remote = called.find((source) => !source.startsWith('.'));
  if (remote !== undefined)
    throw new Error(`${module} calls ${remote}. Export that into a subfolder, and make its path the call's source.`);
  return [text, ...called.map((path) => textOf(join(module, path)))].join('\n');
}

export function moduleTrials(folder: string): Trial[] {
  const tags = CHANGES.flatMap(({ before, after }) => sourcesIn(before + after)).map((path) => path.split('/')[0]);
  const missing = [...new Set(tags)].filter((tag) => !existsSync(join(folder, tag)));
  if (missing.length > 0)
    throw new Error(`${folder} lacks ${missing.join(', ')}. Export each from that tag of terraform-aws-modules.`);
  const files = (program: string) => ({
    'main.tf': program.replace(SOURCE, (_, source) => JSON.stringify(resolve(folder, source))),
  });
  return CHANGES.map(({ title, before, after }, index) => {
    const modules = [...new Set(sourcesIn(before + after))].map((source) => textOf(join(folder, source)));
    return {
      title,
      engine: ENGINES[index % ENGINES.length],
      world,
      before: files(before),
      after: files(after),
      env: awsSchemaFor([before, after, ...modules].join('\n')),
    };
  });
}
