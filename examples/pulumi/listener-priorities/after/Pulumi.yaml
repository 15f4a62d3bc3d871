name: listener-priorities
description: Two listener rules exchange priorities.
runtime: nodejs
