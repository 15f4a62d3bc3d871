version: 1
prefix: dynatrace_
unchecked: true
# Dynatrace makes the ids, and no two accounts share one.
default_place: global
places:
  global: []
settings:
  credentials: ['*']
