version: 1
prefix: vault_
default_place: namespace
places:
  namespace: [provider.address, { from: provider.namespace, form: path }, { from: namespace, form: path, default: '-' }]
assigned:
  id: accessor
settings:
  neutral:
    [max_*, skip_*, vault_version_override, add_address_to_env, ca_cert_*, client_auth, token, token_name, auth_login*]
  credentials: [set_namespace_from_token, headers]
