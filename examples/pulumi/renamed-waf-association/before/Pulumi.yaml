name: renamed-waf-association
description: A WAF association gets a new name in the program.
runtime: nodejs
