/** `pulumi-language-nodejs`: runs the program through the entry point that the project's @pulumi/pulumi ships. */
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { LanguageRuntimeService } = require('@pulumi/pulumi/proto/language_grpc_pb');
const { GetRequiredPluginsResponse, RunResponse } = require('@pulumi/pulumi/proto/language_pb');
const { PluginInfo } = require('@pulumi/pulumi/proto/plugin_pb');
const { serve } = require('./serve.cjs');

/** The exit code of a program that has reported its own error to the engine. */
const ALREADY_REPORTED = 32;

async function run(request) {
  const cwd = request.getPwd();
  const options = {
    monitor: request.getMonitorAddress(),
    // The engine's address is the last argument of every plugin.
    engine: process.argv.at(-1),
    organization: request.getOrganization(),
    project: request.getProject(),
    'root-directory': request.getInfo().getRootDirectory(),
    stack: request.getStack(),
    parallel: request.getParallel(),
    pwd: cwd,
  };
  const args = [
    `--require=${require.resolve('./quick-start.cjs')}`,
    require.resolve('@pulumi/pulumi/cmd/run', { paths: [cwd] }),
    ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
    ...(request.getDryrun() ? ['--dry-run'] : []),
    request.getInfo().getEntryPoint() || '.',
  ];
  const env = {
    ...process.env,
    // The program sees only its own packages, as it does for a user.
    NODE_PATH: undefined,
    PULUMI_CONFIG: JSON.stringify(Object.fromEntries(request.getConfigMap().toArray())),
    PULUMI_CONFIG_SECRET_KEYS: JSON.stringify(request.getConfigsecretkeysList()),
  };
  const program = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] });
  process.on('exit', () => program.kill('SIGKILL'));
  const [code, signal] = await once(program, 'exit');

  const response = new RunResponse();
  if (code === ALREADY_REPORTED) response.setBail(true);
  else if (code !== 0) response.setError(`Program exited with non-zero exit code: ${code ?? signal}`);
  return response;
}

serve(LanguageRuntimeService, {
  getPluginInfo: () => new PluginInfo(),
  getRequiredPlugins: () => new GetRequiredPluginsResponse(),
  run,
});
