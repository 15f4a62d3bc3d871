version: 1
prefix: kubernetes_
default_place: cluster
places:
  cluster: [provider.host, provider.config_path, provider.config_context]
# Pulumi's own types.
unchecked: ['kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition', 'kubernetes:helm.sh/v3:Release']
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
    ]
  credentials: [cluster_ca_certificate]
