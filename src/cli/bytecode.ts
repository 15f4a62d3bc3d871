/**
 * Compiling the command takes longer than a small check does, so the build stores V8's bytecode beside each bundle.
 * It fits only the Node that made it. Any other finds none, and compiles the bundle as usual.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

type Bundle = (
  module: { exports: unknown },
  exports: unknown,
  require: (name: string) => unknown,
  file: string,
) => void;

const bytecodeFileOf = (bundle: string): string =>
  `${bundle}.${process.version}-${process.platform}-${process.arch}.bytecode`;

const loaded = new Map<string, { readonly script: Script; readonly module: { exports: unknown } }>();

/** Runs a CommonJS bundle once, and gives its exports. The bundles beside it that it requires load in the same way. */
export function loadBundle(bundle: string): unknown {
  const known = loaded.get(bundle);
  if (known !== undefined) return known.module.exports;
  const source = `(function (module, exports, require, __filename) {${readFileSync(bundle, 'utf8')}\n})`;
  const bytecode = bytecodeFileOf(bundle);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(source, { filename: bundle, cachedData });
  const module = { exports: {} };
  loaded.set(bundle, { script, module });
  const usual = createRequire(bundle);
  const require = (name: string): unknown =>
    /^\.\/\w+\.cjs$/.test(name) ? loadBundle(join(dirname(bundle), name)) : usual(name);
  (script.runInThisContext() as Bundle)(module, module.exports, require, bundle);
  return module.exports;
}

/** For the build alone. It stores the functions that have run so far; the rest are compiled when first called. */
export function storeBytecode(): void {
  for (const [bundle, { script }] of loaded) writeFileSync(bytecodeFileOf(bundle), script.createCachedData());
}
