import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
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
  bundle: true,
  platform: 'node',
  target: 'node20',
  define: { SAFEORDER_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
} satisfies BuildOptions;

// The library. Splitting keeps the code of each operation apart.
await build({
  ...shared,
  entryPoints: ['src/index.ts'],
  outdir: dist,
  outExtension: { '.js': '.mjs' },
  splitting: true,
  format: 'esm',
  packages: 'external',
});

// These two are large, and only a project with rules or waivers of its own needs them. Of zod, only what is used.
const zodNames = new Set(readFileSync(join(root, 'src/catalog/format.ts'), 'utf8').match(/(?<=\bz\s*\.)\w+(?=\()/g));
const APART = { yaml: '*', zod: `{ ${[...zodNames].join()} }` };
for (const [name, exported] of Object.entries(APART)) {
  const stdin = { contents: `export ${exported} from '${name}';`, resolveDir: root };
  await build({ ...shared, stdin, format: 'cjs', minify: true, outfile: join(dist, `${name}.cjs`) });
}
const BESIDE = new Map([
  ...Object.keys(APART).map((name) => [name, `./${name}.cjs`] as const),
  ['./main.js', './safeorder.js'],
]);
const loadFromBeside: Plugin = {
  name: 'load-from-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^(\w+|\.\/main\.js)$/ }, ({ path }) =>
      BESIDE.has(path) ? { path: BESIDE.get(path), external: true } : undefined,
    ),
};

// Starting Node's loader of ES modules, and linking many, takes longer than a whole small check. So the command is one
// CommonJS file, in which a module runs only once it is imported, with the small packages that a check needs.
const BUNDLED = ['commander', 'fastest-levenshtein', 'ipaddr.js', 'picocolors', ...Object.keys(APART)];
const program = {
  ...shared,
  outdir: dist,
  format: 'cjs',
  supported: { 'dynamic-import': false },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  plugins: [loadFromBeside],
  // Large tables stay files of their own.
  loader: { '.json': 'copy' },
  assetNames: 'tables/[name]',
  // Names and some line breaks stay, for the stack traces in bug reports.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  define: { ...shared.define, 'import.meta.url': 'bundleUrl' },
  banner: { js: `'use strict';const bundleUrl = require('node:url').pathToFileURL(__filename).href;` },
} satisfies BuildOptions;
await build({ ...program, entryPoints: ['src/cli/main.ts'], outExtension: { '.js': '.cjs' } });
await build({
  ...program,
  entryPoints: { safeorder: 'src/cli/launch.ts', 'safeorder-terragrunt': 'src/cli/terragrunt.ts' },
});
writeFileSync(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
for (const name of BUNDLED) {
  const folder = join(root, 'node_modules', name);
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (licence === undefined) throw new Error(`${name} is bundled, but has no licence text to ship with it.`);
  copyFileSync(join(folder, licence), join(dist, `${name}.LICENSE`));
}
for (const name of ['safeorder.js', 'safeorder-terragrunt.js']) chmodSync(join(dist, name), 0o755);
// The grammar's own package would install a native addon, so its one portable file ships with the bundle.
const grammar = join(root, 'node_modules', '@tree-sitter-grammars', 'tree-sitter-hcl');
copyFileSync(join(grammar, 'tree-sitter-hcl.wasm'), join(dist, 'tree-sitter-hcl.wasm'));
copyFileSync(join(grammar, 'LICENSE'), join(dist, 'tree-sitter-hcl.LICENSE'));
await compileCatalog(join(dist, 'catalog'));
execFileSync(process.execPath, [...process.execArgv, join(root, 'scripts/warm-up.ts'), join(dist, 'main.cjs')], {
  stdio: ['ignore', 'ignore', 'inherit'],
});

if (process.env.SAFEORDER_DIST === undefined) {
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', join(dist, 'types')];
  execFileSync(process.execPath, [compiler, '--project', root, ...flags], { stdio: 'inherit' });
  writeFileSync(join(dist, 'types', 'package.json'), '{ "type": "module" }\n');
} else {
  // A build outside the checkout still has to find its packages.
  symlinkSync(join(root, 'node_modules'), join(dist, 'node_modules'));
}
