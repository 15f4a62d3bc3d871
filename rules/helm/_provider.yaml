version: 1
prefix: helm_
default_place: cluster
places:
  cluster: [provider.kubernetes.host, provider.kubernetes.config_path, provider.kubernetes.config_context]
