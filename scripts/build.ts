import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { compileCatalog } from './catalog/compile.js';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(process.env.SAFEORDER_DIST ?? join(root, 'dist'));
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string };

rmSync(dist, { recursive: true, force: true });
// One file loads much faster than a hundred, and splitting keeps each command's code apart.
await build({
  absWorkingDir: root,
  entryPoints: { safeorder: 'src/cli/main.ts', 'safeorder-terragrunt': 'src/cli/terragrunt.ts', index: 'src/index.ts' },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  define: { SAFEORDER_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
});
for (const program of ['safeorder.js', 'safeorder-terragrunt.js']) chmodSync(join(dist, program), 0o755);
// The grammar's own package would install a native addon, so its one portable file ships with the bundle.
const grammar = join(root, 'node_modules', '@tree-sitter-grammars', 'tree-sitter-hcl');
copyFileSync(join(grammar, 'tree-sitter-hcl.wasm'), join(dist, 'tree-sitter-hcl.wasm'));
copyFileSync(join(grammar, 'LICENSE'), join(dist, 'tree-sitter-hcl.LICENSE'));
await compileCatalog(join(dist, 'catalog'));

if (process.env.SAFEORDER_DIST === undefined) {
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', join(dist, 'types')];
  execFileSync(process.execPath, [compiler, '--project', root, ...flags], { stdio: 'inherit' });
} else {
  // A build outside the checkout still has to find its packages.
  symlinkSync(join(root, 'node_modules'), join(dist, 'node_modules'));
  writeFileSync(join(dist, 'package.json'), '{ "type": "module" }\n');
}
