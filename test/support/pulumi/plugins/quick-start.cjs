/**
 * Preloaded into a program, which would spend most of its time loading code that it never calls. TypeScript is
 * transpiled by esbuild, as Pulumi allows with `typescript: false`, and the SDK's heaviest modules load at first use.
 */
const { readFileSync } = require('node:fs');
const Module = require('node:module');

// One short process for each file costs less than esbuild's worker thread.
process.env.ESBUILD_WORKER_THREADS = '0';
Module._extensions['.ts'] = (module, file) => {
  const { code } = require('esbuild').transformSync(readFileSync(file, 'utf8'), { loader: 'ts', format: 'cjs' });
  module._compile(code, file);
};

/** Pairs of an importer and what it imports. */
const HEAVY = [
  [/@pulumi\/pulumi\//, /^@npmcli\/arborist$|typescript-shim$/],
  [/@pulumi\/pulumi\/index\.js$/, /^\.\/automation$/],
  [/@pulumi\/pulumi\/cmd\/run\/tracing\.js$/, /^@opentelemetry\/(?!api$)/],
  [/@pulumi\/aws\/index\.js$/, /^\.\/(?!(utilities|utils|provider|tags)$)\w+$/],
];
const isHeavy = (request, file) => HEAVY.some(([importer, name]) => importer.test(file) && name.test(request));

const load = Module._load;
Module._load = function (request, parent, ...rest) {
  // The SDK takes a stack trace for every promise, and this would look each of its frames up in a source map.
  if (request === 'source-map-support/register') return {};
  const loaded = () => load.call(this, request, parent, ...rest);
  if (!isHeavy(request, parent?.filename)) return loaded();
  // The SDK's import helpers ask for `__esModule` at once, and hand on as it is a module that has it.
  return new Proxy({}, { get: (_, key) => key === '__esModule' || loaded()[key] });
};
