"""moto's server on loopback, with a way to call it through boto3, which knows every service's wire format."""

import gc
import io
import json
import logging
import sys
import time
from collections import defaultdict, deque

import boto3
from botocore.config import Config
from botocore.exceptions import ClientError
from moto.awslambda.models import LambdaFunction
from moto.core.config import default_user_config
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

port = int(sys.argv[1])
# A function that something invokes would otherwise run in a container.
default_user_config["lambda"] = {"use_docker": False}
logging.getLogger("werkzeug").setLevel(logging.ERROR)
moto = DomainDispatcherApplication(create_backend_app)
clients = {}
arrivals = defaultdict(lambda: deque(maxlen=60))
gc.set_threshold(100_000)

# AWS gives every function this setting. moto does not, and a program that states it would never have an empty plan.
configuration_of = LambdaFunction.get_configuration
LambdaFunction.get_configuration = lambda self, *args, **named: {
    "LoggingConfig": {"LogFormat": "Text", "LogGroup": self.logs_group_name},
    **configuration_of(self, *args, **named),
}


def plain(value):
    return value.read().decode() if hasattr(value, "read") else str(value)


@Request.application
def call(request):
    service, action, arguments = request.json
    if service not in clients:
        clients[service] = boto3.client(service, config=Config(retries={"total_max_attempts": 1}))
    try:
        output = getattr(clients[service], action)(**arguments)
    except ClientError as error:
        return Response(str(error), 400)
    del output["ResponseMetadata"]
    return Response(json.dumps(output, default=plain))


def slow_down_polling(environ):
    """Without its waits, a provider that polls for something that never comes would take a whole core."""
    body = Request(environ).get_data()
    environ["wsgi.input"] = io.BytesIO(body)
    times = arrivals[environ["REQUEST_URI"], environ.get("HTTP_X_AMZ_TARGET"), body]
    times.append(time.monotonic())
    if len(times) == times.maxlen and times[-1] - times[0] < times.maxlen / 2:
        time.sleep(1)


def application(environ, start_response):
    if environ["PATH_INFO"] == "/_call":
        return call(environ, start_response)
    if environ["PATH_INFO"] == "/moto-api/reset":
        arrivals.clear()
    slow_down_polling(environ)
    return moto(environ, start_response)


server = make_server("127.0.0.1", port, application, threaded=True)
print("ready", flush=True)
server.serve_forever()
