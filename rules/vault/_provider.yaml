version: 1
prefix: vault_
default_place: namespace
places:
  namespace: [provider.address, provider.namespace, { from: namespace, default: '-' }]
neutral_settings:
  [
    max_retries,
    max_retries_ccc,
    max_lease_ttl_seconds,
    skip_child_token,
    skip_tls_verify,
    skip_get_vault_version,
    vault_version_override,
    token_name,
    ca_cert_file,
    ca_cert_dir,
    add_address_to_env,
  ]
