import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { compileCatalog } from './catalog/compile.js';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(process.env.SAFEORDER_DIST ?? join(root, 'dist'));
const { version, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
  version: string;
  dependencies: Record<string, string>;
};

rmSync(dist, { recursive: true, force: true });
const shared = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  platform: 'node',
  target: 'node20',
  define: { SAFEORDER_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
} satisfies BuildOptions;

// Splitting keeps the code of each of the library's operations apart.
await build({
  ...shared,
  entryPoints: { 'safeorder-terragrunt': 'src/cli/terragrunt.ts', index: 'src/index.ts' },
  splitting: true,
  format: 'esm',
  packages: 'external',
});

// Finding and linking modules takes longer than a whole small check. So the command is one CommonJS file, in which a
// module runs only once it is imported, with the packages that a check may need. Large tables stay files of their own.
const BUNDLED = ['commander', 'fastest-levenshtein', 'ipaddr.js', 'picocolors', 'yaml', 'zod'];
await build({
  ...shared,
  entryPoints: { cli: 'src/cli/main.ts' },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  loader: { '.json': 'copy' },
  assetNames: 'tables/[name]',
  // Names and line breaks stay, for the stack traces in bug reports.
  minifyWhitespace: true,
  lineLimit: 200,
  define: { ...shared.define, 'import.meta.url': 'bundleUrl' },
  banner: { js: `'use strict';const bundleUrl = require('node:url').pathToFileURL(__filename).href;` },
});
writeFileSync(
  join(dist, 'safeorder.js'),
  `#!/usr/bin/env node
import { createRequire } from 'node:module';

await createRequire(import.meta.url)('./cli.cjs').main();
`,
);
for (const name of BUNDLED) {
  const folder = join(root, 'node_modules', name);
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (licence === undefined) throw new Error(`${name} is bundled, but has no licence text to ship with it.`);
  copyFileSync(join(folder, licence), join(dist, `${name}.LICENSE`));
}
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
