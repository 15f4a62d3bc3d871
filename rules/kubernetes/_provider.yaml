version: 1
prefix: kubernetes_
default_place: cluster
places:
  cluster: [provider.host, provider.config_path, provider.config_context]
neutral_settings: [ignore_annotations, ignore_labels, insecure, experiments]
