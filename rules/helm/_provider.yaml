version: 1
prefix: helm_
default_place: cluster
places:
  cluster: [provider.kubernetes.host, provider.kubernetes.config_path, provider.kubernetes.config_context]
settings:
  neutral:
    [
      burst_limit,
      qps,
      debug,
      experiments,
      plugins_path,
      registries,
      registry_config_path,
      repository_cache,
      repository_config_path,
      kubernetes.client_certificate,
      kubernetes.client_key,
      kubernetes.token,
      kubernetes.username,
      kubernetes.password,
      kubernetes.exec,
      kubernetes.insecure,
      kubernetes.config_context_auth_info,
    ]
  credentials: [kubernetes.cluster_ca_certificate]
