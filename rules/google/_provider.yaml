version: 1
prefix: google_
default_place: project
places:
  global: []
  project: [&project { from: [project, provider.project], first: true, pattern: '[^/]+$' }]
  region: [*project, { from: [region, provider.region], first: true, pattern: '[^/]+$' }]
  zone: [*project, { from: [zone, provider.zone], first: true, pattern: '[^/]+$' }]
