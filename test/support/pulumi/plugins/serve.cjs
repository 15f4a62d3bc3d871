/** Pulumi starts a plugin, reads a port from its first line of output, and calls it there over gRPC. */
const grpc = require('@grpc/grpc-js');

/** `handlers` maps a method's name to an async function from its request to its response. */
exports.serve = function serve(service, handlers) {
  const methods = {};
  for (const [name, handler] of Object.entries(handlers)) {
    methods[name] = async (call, respond) => {
      try {
        respond(null, await handler(call.request));
      } catch (error) {
        respond({ code: grpc.status.UNKNOWN, message: error.message });
      }
    };
  }
  const server = new grpc.Server();
  server.addService(service, methods);
  server.bindAsync('127.0.0.1:0', grpc.ServerCredentials.createInsecure(), (error, port) => {
    if (error) throw error;
    console.log(port);
  });

  // Ctrl-C is for the engine, which lets running operations finish. A plugin ends when its engine has gone.
  process.on('SIGINT', () => undefined);
  const engine = process.ppid;
  setInterval(() => process.ppid !== engine && process.exit(1), 200);
};
