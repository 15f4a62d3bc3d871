version: 1
prefix: vault_
default_place: namespace
places:
  namespace: [provider.address, provider.namespace, { from: namespace, default: '-' }]
