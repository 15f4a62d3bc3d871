name: mesh-node-in-use
description: A mesh node leaves while a route names it.
runtime: nodejs
