/** Builds the programs and the library. `npm run build` adds the library's type declarations. */
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { compileCatalog } from './catalog/compile.js';

const root = resolve(import.meta.dirname, '..');
const dist = join(root, 'dist');
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string };
const installed = createRequire(import.meta.url).resolve;

rmSync(dist, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { index: 'src/index.ts', safeorder: 'src/cli/main.ts', 'safeorder-terragrunt': 'src/cli/terragrunt.ts' },
  outdir: dist,
  bundle: true,
  // A command loads only its own code.
  splitting: true,
  // Dependencies stay where npm put them, so that a user's audit and upgrade reach the code that runs.
  packages: 'external',
  format: 'esm',
  platform: 'node',
  target: 'node20',
  define: { SAFEORDER_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
});

// The grammar's own package would install a native addon, so its one portable file ships here.
const GRAMMAR = '@tree-sitter-grammars/tree-sitter-hcl';
copyFileSync(installed(`${GRAMMAR}/tree-sitter-hcl.wasm`), join(dist, 'tree-sitter-hcl.wasm'));
copyFileSync(installed(`${GRAMMAR}/LICENSE`), join(dist, 'tree-sitter-hcl.LICENSE'));

await compileCatalog(join(dist, 'catalog'));
