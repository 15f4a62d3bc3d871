version: 1
prefix: azurerm_
default_place: subscription
places:
  global: []
  subscription: [provider.subscription_id]
assigned:
  account: { from: id, pattern: '^/subscriptions/([^/]+)/', ignore_case: true }
settings:
  neutral:
    [
      features,
      enhanced_validation,
      disable_*,
      partner_id,
      resource_provider_registrations,
      resource_providers_to_register,
      skip_provider_registration,
      storage_use_azuread,
      auxiliary_tenant_ids,
      client_certificate*,
      client_secret*,
      oidc_*,
      msi_api_version,
      ado_pipeline_service_connection_id,
    ]
  credentials: [tenant_id, client_id*, use_*, msi_endpoint]
