version: 1
prefix: kubernetes_
default_place: cluster
places:
  cluster: [provider.host, provider.config_path, provider.config_context]
# A setting of Pulumi's provider.
unchecked: [provider.upsert_existing_objects]
assigned:
  id: metadata.uid
settings:
  neutral:
    [
      ignore_annotations,
      ignore_labels,
      experiments,
      client_certificate,
      client_key,
      token,
      username,
      password,
      exec,
      insecure,
      config_context_auth_info,
      upsert_existing_objects,
    ]
  credentials: [cluster_ca_certificate]
