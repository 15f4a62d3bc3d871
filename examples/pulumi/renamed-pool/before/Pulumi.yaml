name: renamed-pool
description: A named object gets a new name in the program.
runtime: nodejs
