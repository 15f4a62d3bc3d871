# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
defaults:
  source: https://cloud.google.com/iam/docs/policies
  place: global
# prettier-ignore
rules:
  - id: google-access-context-manager-access-policy-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_access_context_manager_access_policy_iam_member, scope: &a1 [ &a5 { from: name, pattern: ^(?:(?:.*/)?accessPolicies/)?(.+)$ } ], key: &a6 [ role, &a2 { from: condition.title, default: '-' }, &a3 { from: condition.description, default: '-' }, &a4 { from: condition.expression, default: '-' }, { from: member, ignore_case: true } ], recreatable: true }
      - { type: google_access_context_manager_access_policy_iam_binding, scope: *a1, key: &a8 [ role, *a2, *a3, *a4, { from: members, ignore_case: true } ], owner: { template: binding } }
  - id: google-access-context-manager-access-policy-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_access_context_manager_access_policy_iam_binding
    scope: *a1
    key: &a9 [ role, *a2, *a3, *a4 ]
  - id: google-access-context-manager-access-policy-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_access_context_manager_access_policy_iam_policy
    key: *a5
  - id: google-apigee-environment-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_apigee_environment_iam_member, scope: &a7 [ env_id, org_id ], key: *a6, recreatable: true }
      - { type: google_apigee_environment_iam_binding, scope: *a7, key: *a8, owner: { template: binding } }
  - id: google-apigee-environment-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_apigee_environment_iam_binding
    scope: *a7
    key: *a9
  - id: google-apigee-environment-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_apigee_environment_iam_policy
    scope: env_id
    key: org_id
  - id: google-artifact-registry-repository-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_artifact_registry_repository_iam_member, scope: &a10 [ &a11 { from: repository, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a12 { from: repository, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a13 { from: repository, pattern: ^(?:(?:.*/)?repositories/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_artifact_registry_repository_iam_binding, scope: *a10, key: *a8, owner: { template: binding } }
  - id: google-artifact-registry-repository-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_artifact_registry_repository_iam_binding
    scope: *a10
    key: *a9
  - id: google-artifact-registry-repository-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_artifact_registry_repository_iam_policy
    scope: [ *a11, *a12 ]
    key: *a13
  - id: google-artifact-registry-repository-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a14 { type: google_artifact_registry_repository, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: repository_id, pattern: ^(?:(?:.*/)?repositories/)?(.+)$ } }
    referrers: &a15
      - { type: [ google_artifact_registry_repository_iam_member, google_artifact_registry_repository_iam_binding, google_artifact_registry_repository_iam_policy ], scope: [ *a11, *a12 ], key: *a13, recreatable: true }
  - id: google-artifact-registry-repository-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a14
    referrers: *a15
  - id: google-beyondcorp-security-gateway-application-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_beyondcorp_security_gateway_application_iam_member, scope: &a16 [ &a17 { from: application_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a18 { from: application_id, first: true, template: [ securityGateways/, { from: security_gateway_id, pattern: '[^/]+$' }, / ], pattern: 'securityGateways/([^/]+)/' }, &a19 { from: application_id, pattern: ^(?:(?:.*/)?applications/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_beyondcorp_security_gateway_application_iam_binding, scope: *a16, key: *a8, owner: { template: binding } }
  - id: google-beyondcorp-security-gateway-application-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_beyondcorp_security_gateway_application_iam_binding
    scope: *a16
    key: *a9
  - id: google-beyondcorp-security-gateway-application-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_beyondcorp_security_gateway_application_iam_policy
    scope: [ *a17, *a18 ]
    key: *a19
  - id: google-beyondcorp-security-gateway-application-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a20 { type: google_beyondcorp_security_gateway_application, scope: [ { from: project, pattern: '[^/]+$' }, { from: security_gateway_id, pattern: '[^/]+$' } ], key: { from: application_id, pattern: ^(?:(?:.*/)?applications/)?(.+)$ } }
    referrers: &a21
      - { type: [ google_beyondcorp_security_gateway_application_iam_member, google_beyondcorp_security_gateway_application_iam_binding, google_beyondcorp_security_gateway_application_iam_policy ], scope: [ *a17, *a18 ], key: *a19, recreatable: true }
  - id: google-beyondcorp-security-gateway-application-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a20
    referrers: *a21
  - id: google-beyondcorp-security-gateway-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_beyondcorp_security_gateway_iam_member, scope: &a22 [ &a23 { from: security_gateway_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a24 { from: security_gateway_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a25 { from: security_gateway_id, pattern: ^(?:(?:.*/)?securityGateways/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_beyondcorp_security_gateway_iam_binding, scope: *a22, key: *a8, owner: { template: binding } }
  - id: google-beyondcorp-security-gateway-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_beyondcorp_security_gateway_iam_binding
    scope: *a22
    key: *a9
  - id: google-beyondcorp-security-gateway-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_beyondcorp_security_gateway_iam_policy
    scope: [ *a23, *a24 ]
    key: *a25
  - id: google-beyondcorp-security-gateway-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a26 { type: google_beyondcorp_security_gateway, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: security_gateway_id, pattern: ^(?:(?:.*/)?securityGateways/)?(.+)$ } }
    referrers: &a27
      - { type: [ google_beyondcorp_security_gateway_iam_member, google_beyondcorp_security_gateway_iam_binding, google_beyondcorp_security_gateway_iam_policy ], scope: [ *a23, *a24 ], key: *a25, recreatable: true }
  - id: google-beyondcorp-security-gateway-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a26
    referrers: *a27
  - id: google-biglake-iceberg-catalog-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_biglake_iceberg_catalog_iam_member, scope: &a28 [ &a29 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a30 { from: name, pattern: ^(?:(?:.*/)?catalogs/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_biglake_iceberg_catalog_iam_binding, scope: *a28, key: *a8, owner: { template: binding } }
  - id: google-biglake-iceberg-catalog-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_biglake_iceberg_catalog_iam_binding
    scope: *a28
    key: *a9
  - id: google-biglake-iceberg-catalog-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_biglake_iceberg_catalog_iam_policy
    scope: *a29
    key: *a30
  - id: google-biglake-iceberg-namespace-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_biglake_iceberg_namespace_iam_member, scope: &a31 [ &a32 { from: namespace_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a33 { from: namespace_id, first: true, template: [ catalogs/, { from: catalog, pattern: '[^/]+$' }, / ], pattern: 'catalogs/([^/]+)/' }, &a34 { from: namespace_id, pattern: ^(?:(?:.*/)?namespaces/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_biglake_iceberg_namespace_iam_binding, scope: *a31, key: *a8, owner: { template: binding } }
  - id: google-biglake-iceberg-namespace-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_biglake_iceberg_namespace_iam_binding
    scope: *a31
    key: *a9
  - id: google-biglake-iceberg-namespace-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_biglake_iceberg_namespace_iam_policy
    scope: [ *a32, *a33 ]
    key: *a34
  - id: google-biglake-iceberg-namespace-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a35 { type: google_biglake_iceberg_namespace, scope: [ { from: project, pattern: '[^/]+$' }, { from: catalog, pattern: '[^/]+$' } ], key: { from: namespace_id, pattern: ^(?:(?:.*/)?namespaces/)?(.+)$ } }
    referrers: &a36
      - { type: [ google_biglake_iceberg_namespace_iam_member, google_biglake_iceberg_namespace_iam_binding, google_biglake_iceberg_namespace_iam_policy ], scope: [ *a32, *a33 ], key: *a34, recreatable: true }
  - id: google-biglake-iceberg-namespace-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a35
    referrers: *a36
  - id: google-biglake-iceberg-table-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_biglake_iceberg_table_iam_member, scope: &a37 [ &a38 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a39 { from: name, first: true, template: [ catalogs/, { from: catalog, pattern: '[^/]+$' }, / ], pattern: 'catalogs/([^/]+)/' }, &a40 { from: name, first: true, template: [ namespaces/, { from: namespace, pattern: '[^/]+$' }, / ], pattern: 'namespaces/([^/]+)/' }, &a41 { from: name, pattern: ^(?:(?:.*/)?tables/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_biglake_iceberg_table_iam_binding, scope: *a37, key: *a8, owner: { template: binding } }
  - id: google-biglake-iceberg-table-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_biglake_iceberg_table_iam_binding
    scope: *a37
    key: *a9
  - id: google-biglake-iceberg-table-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_biglake_iceberg_table_iam_policy
    scope: [ *a38, *a39, *a40 ]
    key: *a41
  - id: google-biglake-iceberg-table-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a42 { type: google_biglake_iceberg_table, scope: [ { from: project, pattern: '[^/]+$' }, { from: catalog, pattern: '[^/]+$' }, { from: namespace, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?tables/)?(.+)$ } }
    referrers: &a43
      - { type: [ google_biglake_iceberg_table_iam_member, google_biglake_iceberg_table_iam_binding, google_biglake_iceberg_table_iam_policy ], scope: [ *a38, *a39, *a40 ], key: *a41, recreatable: true }
  - id: google-biglake-iceberg-table-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a42
    referrers: *a43
  - id: google-bigquery-analytics-hub-data-exchange-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigquery_analytics_hub_data_exchange_iam_member, scope: &a44 [ &a45 { from: data_exchange_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a46 { from: data_exchange_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a47 { from: data_exchange_id, pattern: ^(?:(?:.*/)?dataExchanges/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigquery_analytics_hub_data_exchange_iam_binding, scope: *a44, key: *a8, owner: { template: binding } }
  - id: google-bigquery-analytics-hub-data-exchange-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_analytics_hub_data_exchange_iam_binding
    scope: *a44
    key: *a9
  - id: google-bigquery-analytics-hub-data-exchange-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_analytics_hub_data_exchange_iam_policy
    scope: [ *a45, *a46 ]
    key: *a47
  - id: google-bigquery-analytics-hub-data-exchange-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a48 { type: google_bigquery_analytics_hub_data_exchange, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: data_exchange_id, pattern: ^(?:(?:.*/)?dataExchanges/)?(.+)$ } }
    referrers: &a49
      - { type: [ google_bigquery_analytics_hub_data_exchange_iam_member, google_bigquery_analytics_hub_data_exchange_iam_binding, google_bigquery_analytics_hub_data_exchange_iam_policy ], scope: [ *a45, *a46 ], key: *a47, recreatable: true }
  - id: google-bigquery-analytics-hub-data-exchange-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a48
    referrers: *a49
  - id: google-bigquery-analytics-hub-listing-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigquery_analytics_hub_listing_iam_member, scope: &a50 [ &a51 { from: listing_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a52 { from: listing_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a53 { from: listing_id, first: true, template: [ dataExchanges/, { from: data_exchange_id, pattern: '[^/]+$' }, / ], pattern: 'dataExchanges/([^/]+)/' }, &a54 { from: listing_id, pattern: ^(?:(?:.*/)?listings/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigquery_analytics_hub_listing_iam_binding, scope: *a50, key: *a8, owner: { template: binding } }
  - id: google-bigquery-analytics-hub-listing-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_analytics_hub_listing_iam_binding
    scope: *a50
    key: *a9
  - id: google-bigquery-analytics-hub-listing-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_analytics_hub_listing_iam_policy
    scope: [ *a51, *a52, *a53 ]
    key: *a54
  - id: google-bigquery-analytics-hub-listing-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a55 { type: google_bigquery_analytics_hub_listing, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' }, { from: data_exchange_id, pattern: '[^/]+$' } ], key: { from: listing_id, pattern: ^(?:(?:.*/)?listings/)?(.+)$ } }
    referrers: &a56
      - { type: [ google_bigquery_analytics_hub_listing_iam_member, google_bigquery_analytics_hub_listing_iam_binding, google_bigquery_analytics_hub_listing_iam_policy ], scope: [ *a51, *a52, *a53 ], key: *a54, recreatable: true }
  - id: google-bigquery-analytics-hub-listing-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a55
    referrers: *a56
  - id: google-bigquery-connection-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigquery_connection_iam_member, scope: &a57 [ &a58 { from: connection_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a59 { from: connection_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a60 { from: connection_id, pattern: ^(?:(?:.*/)?connections/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigquery_connection_iam_binding, scope: *a57, key: *a8, owner: { template: binding } }
  - id: google-bigquery-connection-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_connection_iam_binding
    scope: *a57
    key: *a9
  - id: google-bigquery-connection-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_connection_iam_policy
    scope: [ *a58, *a59 ]
    key: *a60
  - id: google-bigquery-connection-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a61 { type: google_bigquery_connection, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: connection_id, pattern: ^(?:(?:.*/)?connections/)?(.+)$ } }
    referrers: &a62
      - { type: [ google_bigquery_connection_iam_member, google_bigquery_connection_iam_binding, google_bigquery_connection_iam_policy ], scope: [ *a58, *a59 ], key: *a60, recreatable: true }
  - id: google-bigquery-connection-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a61
    referrers: *a62
  - id: google-bigquery-datapolicy-data-policy-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigquery_datapolicy_data_policy_iam_member, scope: &a63 [ &a64 { from: data_policy_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a65 { from: data_policy_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a66 { from: data_policy_id, pattern: ^(?:(?:.*/)?dataPolicies/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigquery_datapolicy_data_policy_iam_binding, scope: *a63, key: *a8, owner: { template: binding } }
  - id: google-bigquery-datapolicy-data-policy-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_datapolicy_data_policy_iam_binding
    scope: *a63
    key: *a9
  - id: google-bigquery-datapolicy-data-policy-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_datapolicy_data_policy_iam_policy
    scope: [ *a64, *a65 ]
    key: *a66
  - id: google-bigquery-datapolicy-data-policy-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a67 { type: google_bigquery_datapolicy_data_policy, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: data_policy_id, pattern: ^(?:(?:.*/)?dataPolicies/)?(.+)$ } }
    referrers: &a68
      - { type: [ google_bigquery_datapolicy_data_policy_iam_member, google_bigquery_datapolicy_data_policy_iam_binding, google_bigquery_datapolicy_data_policy_iam_policy ], scope: [ *a64, *a65 ], key: *a66, recreatable: true }
  - id: google-bigquery-datapolicy-data-policy-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a67
    referrers: *a68
  - id: google-bigquery-datapolicyv2-data-policy-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigquery_datapolicyv2_data_policy_iam_member, scope: &a69 [ &a70 { from: data_policy_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a71 { from: data_policy_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a72 { from: data_policy_id, pattern: ^(?:(?:.*/)?dataPolicies/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigquery_datapolicyv2_data_policy_iam_binding, scope: *a69, key: *a8, owner: { template: binding } }
  - id: google-bigquery-datapolicyv2-data-policy-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_datapolicyv2_data_policy_iam_binding
    scope: *a69
    key: *a9
  - id: google-bigquery-datapolicyv2-data-policy-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_datapolicyv2_data_policy_iam_policy
    scope: [ *a70, *a71 ]
    key: *a72
  - id: google-bigquery-datapolicyv2-data-policy-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a73 { type: google_bigquery_datapolicyv2_data_policy, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: data_policy_id, pattern: ^(?:(?:.*/)?dataPolicies/)?(.+)$ } }
    referrers: &a74
      - { type: [ google_bigquery_datapolicyv2_data_policy_iam_member, google_bigquery_datapolicyv2_data_policy_iam_binding, google_bigquery_datapolicyv2_data_policy_iam_policy ], scope: [ *a70, *a71 ], key: *a72, recreatable: true }
  - id: google-bigquery-datapolicyv2-data-policy-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a73
    referrers: *a74
  - id: google-bigquery-dataset-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigquery_dataset_iam_member, scope: &a75 [ &a76 { from: dataset_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a77 { from: dataset_id, pattern: ^(?:(?:.*/)?datasets/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigquery_dataset_iam_binding, scope: *a75, key: *a8, owner: { template: binding } }
  - id: google-bigquery-dataset-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_dataset_iam_binding
    scope: *a75
    key: *a9
  - id: google-bigquery-dataset-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_dataset_iam_policy
    scope: *a76
    key: *a77
  - id: google-bigquery-dataset-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a78 { type: google_bigquery_dataset, scope: { from: project, pattern: '[^/]+$' }, key: { from: dataset_id, pattern: ^(?:(?:.*/)?datasets/)?(.+)$ } }
    referrers: &a79
      - { type: [ google_bigquery_dataset_iam_member, google_bigquery_dataset_iam_binding, google_bigquery_dataset_iam_policy ], scope: *a76, key: *a77, recreatable: true }
  - id: google-bigquery-dataset-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a78
    referrers: *a79
  - id: google-bigquery-table-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigquery_table_iam_member, scope: &a80 [ &a81 { from: table_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a82 { from: table_id, first: true, template: [ datasets/, { from: dataset_id, pattern: '[^/]+$' }, / ], pattern: 'datasets/([^/]+)/' }, &a83 { from: table_id, pattern: ^(?:(?:.*/)?tables/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigquery_table_iam_binding, scope: *a80, key: *a8, owner: { template: binding } }
  - id: google-bigquery-table-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_table_iam_binding
    scope: *a80
    key: *a9
  - id: google-bigquery-table-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_table_iam_policy
    scope: [ *a81, *a82 ]
    key: *a83
  - id: google-bigquery-table-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a84 { type: google_bigquery_table, scope: [ { from: project, pattern: '[^/]+$' }, { from: dataset_id, pattern: '[^/]+$' } ], key: { from: table_id, pattern: ^(?:(?:.*/)?tables/)?(.+)$ } }
    referrers: &a85
      - { type: [ google_bigquery_table_iam_member, google_bigquery_table_iam_binding, google_bigquery_table_iam_policy ], scope: [ *a81, *a82 ], key: *a83, recreatable: true }
  - id: google-bigquery-table-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a84
    referrers: *a85
  - id: google-bigtable-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigtable_instance_iam_member, scope: &a86 [ &a87 { from: instance, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a88 { from: instance, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigtable_instance_iam_binding, scope: *a86, key: *a8, owner: { template: binding } }
  - id: google-bigtable-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigtable_instance_iam_binding
    scope: *a86
    key: *a9
  - id: google-bigtable-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigtable_instance_iam_policy
    scope: *a87
    key: *a88
  - id: google-bigtable-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a89 { type: google_bigtable_instance, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a90
      - { type: [ google_bigtable_instance_iam_member, google_bigtable_instance_iam_binding, google_bigtable_instance_iam_policy ], scope: *a87, key: *a88, recreatable: true }
  - id: google-bigtable-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a89
    referrers: *a90
  - id: google-bigtable-table-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_bigtable_table_iam_member, scope: &a91 [ &a92 { from: table, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a93 { from: table, first: true, template: [ instances/, { from: instance_name, pattern: '[^/]+$' }, / ], pattern: 'instances/([^/]+)/' }, &a94 { from: table, pattern: ^(?:(?:.*/)?tables/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_bigtable_table_iam_binding, scope: *a91, key: *a8, owner: { template: binding } }
  - id: google-bigtable-table-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigtable_table_iam_binding
    scope: *a91
    key: *a9
  - id: google-bigtable-table-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigtable_table_iam_policy
    scope: [ *a92, *a93 ]
    key: *a94
  - id: google-bigtable-table-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a95 { type: google_bigtable_table, scope: [ { from: project, pattern: '[^/]+$' }, { from: instance_name, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?tables/)?(.+)$ } }
    referrers: &a96
      - { type: [ google_bigtable_table_iam_member, google_bigtable_table_iam_binding, google_bigtable_table_iam_policy ], scope: [ *a92, *a93 ], key: *a94, recreatable: true }
  - id: google-bigtable-table-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a95
    referrers: *a96
  - id: google-billing-account-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_billing_account_iam_member, scope: &a97 [ billing_account_id ], key: *a6, recreatable: true }
      - { type: google_billing_account_iam_binding, scope: *a97, key: *a8, owner: { template: binding } }
  - id: google-billing-account-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_billing_account_iam_binding
    scope: *a97
    key: *a9
  - id: google-billing-account-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_billing_account_iam_policy
    key: billing_account_id
  - id: google-binary-authorization-attestor-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_binary_authorization_attestor_iam_member, scope: &a98 [ &a99 { from: attestor, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a100 { from: attestor, pattern: ^(?:(?:.*/)?attestors/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_binary_authorization_attestor_iam_binding, scope: *a98, key: *a8, owner: { template: binding } }
  - id: google-binary-authorization-attestor-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_binary_authorization_attestor_iam_binding
    scope: *a98
    key: *a9
  - id: google-binary-authorization-attestor-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_binary_authorization_attestor_iam_policy
    scope: *a99
    key: *a100
  - id: google-binary-authorization-attestor-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a101 { type: google_binary_authorization_attestor, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?attestors/)?(.+)$ } }
    referrers: &a102
      - { type: [ google_binary_authorization_attestor_iam_member, google_binary_authorization_attestor_iam_binding, google_binary_authorization_attestor_iam_policy ], scope: *a99, key: *a100, recreatable: true }
  - id: google-binary-authorization-attestor-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a101
    referrers: *a102
  - id: google-cloud-run-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloud_run_service_iam_member, scope: &a103 [ &a104 { from: service, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a105 { from: service, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a106 { from: service, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloud_run_service_iam_binding, scope: *a103, key: *a8, owner: { template: binding } }
  - id: google-cloud-run-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_run_service_iam_binding
    scope: *a103
    key: *a9
  - id: google-cloud-run-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_run_service_iam_policy
    scope: [ *a104, *a105 ]
    key: *a106
  - id: google-cloud-run-service-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a107 { type: google_cloud_run_service, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } }
    referrers: &a108
      - { type: [ google_cloud_run_service_iam_member, google_cloud_run_service_iam_binding, google_cloud_run_service_iam_policy ], scope: [ *a104, *a105 ], key: *a106, recreatable: true }
  - id: google-cloud-run-service-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a107
    referrers: *a108
  - id: google-cloud-run-v2-job-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloud_run_v2_job_iam_member, scope: &a109 [ &a110 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a111 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a112 { from: name, pattern: ^(?:(?:.*/)?jobs/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloud_run_v2_job_iam_binding, scope: *a109, key: *a8, owner: { template: binding } }
  - id: google-cloud-run-v2-job-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_run_v2_job_iam_binding
    scope: *a109
    key: *a9
  - id: google-cloud-run-v2-job-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_run_v2_job_iam_policy
    scope: [ *a110, *a111 ]
    key: *a112
  - id: google-cloud-run-v2-job-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a113 { type: google_cloud_run_v2_job, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?jobs/)?(.+)$ } }
    referrers: &a114
      - { type: [ google_cloud_run_v2_job_iam_member, google_cloud_run_v2_job_iam_binding, google_cloud_run_v2_job_iam_policy ], scope: [ *a110, *a111 ], key: *a112, recreatable: true }
  - id: google-cloud-run-v2-job-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a113
    referrers: *a114
  - id: google-cloud-run-v2-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloud_run_v2_service_iam_member, scope: &a115 [ &a116 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a117 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a118 { from: name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloud_run_v2_service_iam_binding, scope: *a115, key: *a8, owner: { template: binding } }
  - id: google-cloud-run-v2-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_run_v2_service_iam_binding
    scope: *a115
    key: *a9
  - id: google-cloud-run-v2-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_run_v2_service_iam_policy
    scope: [ *a116, *a117 ]
    key: *a118
  - id: google-cloud-run-v2-service-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a119 { type: google_cloud_run_v2_service, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } }
    referrers: &a120
      - { type: [ google_cloud_run_v2_service_iam_member, google_cloud_run_v2_service_iam_binding, google_cloud_run_v2_service_iam_policy ], scope: [ *a116, *a117 ], key: *a118, recreatable: true }
  - id: google-cloud-run-v2-service-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a119
    referrers: *a120
  - id: google-cloud-run-v2-worker-pool-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloud_run_v2_worker_pool_iam_member, scope: &a121 [ &a122 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a123 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a124 { from: name, pattern: ^(?:(?:.*/)?workerPools/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloud_run_v2_worker_pool_iam_binding, scope: *a121, key: *a8, owner: { template: binding } }
  - id: google-cloud-run-v2-worker-pool-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_run_v2_worker_pool_iam_binding
    scope: *a121
    key: *a9
  - id: google-cloud-run-v2-worker-pool-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_run_v2_worker_pool_iam_policy
    scope: [ *a122, *a123 ]
    key: *a124
  - id: google-cloud-run-v2-worker-pool-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a125 { type: google_cloud_run_v2_worker_pool, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?workerPools/)?(.+)$ } }
    referrers: &a126
      - { type: [ google_cloud_run_v2_worker_pool_iam_member, google_cloud_run_v2_worker_pool_iam_binding, google_cloud_run_v2_worker_pool_iam_policy ], scope: [ *a122, *a123 ], key: *a124, recreatable: true }
  - id: google-cloud-run-v2-worker-pool-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a125
    referrers: *a126
  - id: google-cloud-tasks-queue-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloud_tasks_queue_iam_member, scope: &a127 [ &a128 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a129 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a130 { from: name, pattern: ^(?:(?:.*/)?queues/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloud_tasks_queue_iam_binding, scope: *a127, key: *a8, owner: { template: binding } }
  - id: google-cloud-tasks-queue-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_tasks_queue_iam_binding
    scope: *a127
    key: *a9
  - id: google-cloud-tasks-queue-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_tasks_queue_iam_policy
    scope: [ *a128, *a129 ]
    key: *a130
  - id: google-cloud-tasks-queue-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a131 { type: google_cloud_tasks_queue, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?queues/)?(.+)$ } }
    referrers: &a132
      - { type: [ google_cloud_tasks_queue_iam_member, google_cloud_tasks_queue_iam_binding, google_cloud_tasks_queue_iam_policy ], scope: [ *a128, *a129 ], key: *a130, recreatable: true }
  - id: google-cloud-tasks-queue-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a131
    referrers: *a132
  - id: google-cloudbuildv2-connection-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloudbuildv2_connection_iam_member, scope: &a133 [ &a134 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a135 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a136 { from: name, pattern: ^(?:(?:.*/)?connections/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloudbuildv2_connection_iam_binding, scope: *a133, key: *a8, owner: { template: binding } }
  - id: google-cloudbuildv2-connection-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloudbuildv2_connection_iam_binding
    scope: *a133
    key: *a9
  - id: google-cloudbuildv2-connection-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloudbuildv2_connection_iam_policy
    scope: [ *a134, *a135 ]
    key: *a136
  - id: google-cloudbuildv2-connection-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a137 { type: google_cloudbuildv2_connection, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?connections/)?(.+)$ } }
    referrers: &a138
      - { type: [ google_cloudbuildv2_connection_iam_member, google_cloudbuildv2_connection_iam_binding, google_cloudbuildv2_connection_iam_policy ], scope: [ *a134, *a135 ], key: *a136, recreatable: true }
  - id: google-cloudbuildv2-connection-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a137
    referrers: *a138
  - id: google-clouddeploy-custom-target-type-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_clouddeploy_custom_target_type_iam_member, scope: &a139 [ &a140 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a141 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a142 { from: name, pattern: ^(?:(?:.*/)?customTargetTypes/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_clouddeploy_custom_target_type_iam_binding, scope: *a139, key: *a8, owner: { template: binding } }
  - id: google-clouddeploy-custom-target-type-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_clouddeploy_custom_target_type_iam_binding
    scope: *a139
    key: *a9
  - id: google-clouddeploy-custom-target-type-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_clouddeploy_custom_target_type_iam_policy
    scope: [ *a140, *a141 ]
    key: *a142
  - id: google-clouddeploy-custom-target-type-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a143 { type: google_clouddeploy_custom_target_type, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?customTargetTypes/)?(.+)$ } }
    referrers: &a144
      - { type: [ google_clouddeploy_custom_target_type_iam_member, google_clouddeploy_custom_target_type_iam_binding, google_clouddeploy_custom_target_type_iam_policy ], scope: [ *a140, *a141 ], key: *a142, recreatable: true }
  - id: google-clouddeploy-custom-target-type-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a143
    referrers: *a144
  - id: google-clouddeploy-delivery-pipeline-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_clouddeploy_delivery_pipeline_iam_member, scope: &a145 [ &a146 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a147 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a148 { from: name, pattern: ^(?:(?:.*/)?deliveryPipelines/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_clouddeploy_delivery_pipeline_iam_binding, scope: *a145, key: *a8, owner: { template: binding } }
  - id: google-clouddeploy-delivery-pipeline-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_clouddeploy_delivery_pipeline_iam_binding
    scope: *a145
    key: *a9
  - id: google-clouddeploy-delivery-pipeline-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_clouddeploy_delivery_pipeline_iam_policy
    scope: [ *a146, *a147 ]
    key: *a148
  - id: google-clouddeploy-delivery-pipeline-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a149 { type: google_clouddeploy_delivery_pipeline, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?deliveryPipelines/)?(.+)$ } }
    referrers: &a150
      - { type: [ google_clouddeploy_delivery_pipeline_iam_member, google_clouddeploy_delivery_pipeline_iam_binding, google_clouddeploy_delivery_pipeline_iam_policy ], scope: [ *a146, *a147 ], key: *a148, recreatable: true }
  - id: google-clouddeploy-delivery-pipeline-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a149
    referrers: *a150
  - id: google-clouddeploy-target-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_clouddeploy_target_iam_member, scope: &a151 [ &a152 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a153 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a154 { from: name, pattern: ^(?:(?:.*/)?targets/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_clouddeploy_target_iam_binding, scope: *a151, key: *a8, owner: { template: binding } }
  - id: google-clouddeploy-target-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_clouddeploy_target_iam_binding
    scope: *a151
    key: *a9
  - id: google-clouddeploy-target-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_clouddeploy_target_iam_policy
    scope: [ *a152, *a153 ]
    key: *a154
  - id: google-clouddeploy-target-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a155 { type: google_clouddeploy_target, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?targets/)?(.+)$ } }
    referrers: &a156
      - { type: [ google_clouddeploy_target_iam_member, google_clouddeploy_target_iam_binding, google_clouddeploy_target_iam_policy ], scope: [ *a152, *a153 ], key: *a154, recreatable: true }
  - id: google-clouddeploy-target-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a155
    referrers: *a156
  - id: google-cloudfunctions2-function-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloudfunctions2_function_iam_member, scope: &a157 [ &a158 { from: cloud_function, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a159 { from: cloud_function, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a160 { from: cloud_function, pattern: ^(?:(?:.*/)?functions/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloudfunctions2_function_iam_binding, scope: *a157, key: *a8, owner: { template: binding } }
  - id: google-cloudfunctions2-function-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloudfunctions2_function_iam_binding
    scope: *a157
    key: *a9
  - id: google-cloudfunctions2-function-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloudfunctions2_function_iam_policy
    scope: [ *a158, *a159 ]
    key: *a160
  - id: google-cloudfunctions2-function-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a161 { type: google_cloudfunctions2_function, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?functions/)?(.+)$ } }
    referrers: &a162
      - { type: [ google_cloudfunctions2_function_iam_member, google_cloudfunctions2_function_iam_binding, google_cloudfunctions2_function_iam_policy ], scope: [ *a158, *a159 ], key: *a160, recreatable: true }
  - id: google-cloudfunctions2-function-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a161
    referrers: *a162
  - id: google-cloudfunctions-function-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_cloudfunctions_function_iam_member, scope: &a163 [ &a164 { from: cloud_function, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a165 { from: cloud_function, first: true, template: [ locations/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'locations/([^/]+)/' }, &a166 { from: cloud_function, pattern: ^(?:(?:.*/)?functions/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_cloudfunctions_function_iam_binding, scope: *a163, key: *a8, owner: { template: binding } }
  - id: google-cloudfunctions-function-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloudfunctions_function_iam_binding
    scope: *a163
    key: *a9
  - id: google-cloudfunctions-function-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloudfunctions_function_iam_policy
    scope: [ *a164, *a165 ]
    key: *a166
  - id: google-cloudfunctions-function-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a167 { type: google_cloudfunctions_function, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?functions/)?(.+)$ } }
    referrers: &a168
      - { type: [ google_cloudfunctions_function_iam_member, google_cloudfunctions_function_iam_binding, google_cloudfunctions_function_iam_policy ], scope: [ *a164, *a165 ], key: *a166, recreatable: true }
  - id: google-cloudfunctions-function-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a167
    referrers: *a168
  - id: google-colab-runtime-template-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_colab_runtime_template_iam_member, scope: &a169 [ &a170 { from: runtime_template, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a171 { from: runtime_template, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a172 { from: runtime_template, pattern: ^(?:(?:.*/)?notebookRuntimeTemplates/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_colab_runtime_template_iam_binding, scope: *a169, key: *a8, owner: { template: binding } }
  - id: google-colab-runtime-template-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_colab_runtime_template_iam_binding
    scope: *a169
    key: *a9
  - id: google-colab-runtime-template-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_colab_runtime_template_iam_policy
    scope: [ *a170, *a171 ]
    key: *a172
  - id: google-colab-runtime-template-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a173 { type: google_colab_runtime_template, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?notebookRuntimeTemplates/)?(.+)$ } }
    referrers: &a174
      - { type: [ google_colab_runtime_template_iam_member, google_colab_runtime_template_iam_binding, google_colab_runtime_template_iam_policy ], scope: [ *a170, *a171 ], key: *a172, recreatable: true }
  - id: google-colab-runtime-template-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a173
    referrers: *a174
  - id: google-compute-disk-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_disk_iam_member, scope: &a175 [ &a176 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a177 { from: name, first: true, template: [ zones/, { from: [ zone, provider.zone ], pattern: '[^/]+$', first: true }, / ], pattern: 'zones/([^/]+)/' }, &a178 { from: name, pattern: ^(?:(?:.*/)?disks/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_disk_iam_binding, scope: *a175, key: *a8, owner: { template: binding } }
  - id: google-compute-disk-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_disk_iam_binding
    scope: *a175
    key: *a9
  - id: google-compute-disk-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_disk_iam_policy
    scope: [ *a176, *a177 ]
    key: *a178
  - id: google-compute-disk-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a179 { type: google_compute_disk, scope: [ { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?disks/)?(.+)$ } }
    referrers: &a180
      - { type: [ google_compute_disk_iam_member, google_compute_disk_iam_binding, google_compute_disk_iam_policy ], scope: [ *a176, *a177 ], key: *a178, recreatable: true }
  - id: google-compute-disk-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a179
    referrers: *a180
  - id: google-compute-image-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_image_iam_member, scope: &a181 [ &a182 { from: image, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a183 { from: image, pattern: ^(?:(?:.*/)?images/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_image_iam_binding, scope: *a181, key: *a8, owner: { template: binding } }
  - id: google-compute-image-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_image_iam_binding
    scope: *a181
    key: *a9
  - id: google-compute-image-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_image_iam_policy
    scope: *a182
    key: *a183
  - id: google-compute-image-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a184 { type: google_compute_image, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?images/)?(.+)$ } }
    referrers: &a185
      - { type: [ google_compute_image_iam_member, google_compute_image_iam_binding, google_compute_image_iam_policy ], scope: *a182, key: *a183, recreatable: true }
  - id: google-compute-image-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a184
    referrers: *a185
  - id: google-compute-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_instance_iam_member, scope: &a186 [ &a187 { from: instance_name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a188 { from: instance_name, first: true, template: [ zones/, { from: [ zone, provider.zone ], pattern: '[^/]+$', first: true }, / ], pattern: 'zones/([^/]+)/' }, &a189 { from: instance_name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_instance_iam_binding, scope: *a186, key: *a8, owner: { template: binding } }
  - id: google-compute-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_instance_iam_binding
    scope: *a186
    key: *a9
  - id: google-compute-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_instance_iam_policy
    scope: [ *a187, *a188 ]
    key: *a189
  - id: google-compute-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a190 { type: google_compute_instance, scope: [ { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a191
      - { type: [ google_compute_instance_iam_member, google_compute_instance_iam_binding, google_compute_instance_iam_policy ], scope: [ *a187, *a188 ], key: *a189, recreatable: true }
  - id: google-compute-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a190
    referrers: *a191
  - id: google-compute-instance-template-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_instance_template_iam_member, scope: &a192 [ &a193 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a194 { from: name, pattern: ^(?:(?:.*/)?instanceTemplates/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_instance_template_iam_binding, scope: *a192, key: *a8, owner: { template: binding } }
  - id: google-compute-instance-template-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_instance_template_iam_binding
    scope: *a192
    key: *a9
  - id: google-compute-instance-template-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_instance_template_iam_policy
    scope: *a193
    key: *a194
  - id: google-compute-instance-template-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a195 { type: google_compute_instance_template, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?instanceTemplates/)?(.+)$ } }
    referrers: &a196
      - { type: [ google_compute_instance_template_iam_member, google_compute_instance_template_iam_binding, google_compute_instance_template_iam_policy ], scope: *a193, key: *a194, recreatable: true }
  - id: google-compute-instance-template-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a195
    referrers: *a196
  - id: google-compute-instant-snapshot-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_instant_snapshot_iam_member, scope: &a197 [ &a198 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a199 { from: name, first: true, template: [ zones/, { from: [ zone, provider.zone ], pattern: '[^/]+$', first: true }, / ], pattern: 'zones/([^/]+)/' }, &a200 { from: name, pattern: ^(?:(?:.*/)?instantSnapshots/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_instant_snapshot_iam_binding, scope: *a197, key: *a8, owner: { template: binding } }
  - id: google-compute-instant-snapshot-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_instant_snapshot_iam_binding
    scope: *a197
    key: *a9
  - id: google-compute-instant-snapshot-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_instant_snapshot_iam_policy
    scope: [ *a198, *a199 ]
    key: *a200
  - id: google-compute-instant-snapshot-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a201 { type: google_compute_instant_snapshot, scope: [ { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?instantSnapshots/)?(.+)$ } }
    referrers: &a202
      - { type: [ google_compute_instant_snapshot_iam_member, google_compute_instant_snapshot_iam_binding, google_compute_instant_snapshot_iam_policy ], scope: [ *a198, *a199 ], key: *a200, recreatable: true }
  - id: google-compute-instant-snapshot-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a201
    referrers: *a202
  - id: google-compute-region-disk-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_region_disk_iam_member, scope: &a203 [ &a204 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a205 { from: name, first: true, template: [ regions/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'regions/([^/]+)/' }, &a206 { from: name, pattern: ^(?:(?:.*/)?disks/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_region_disk_iam_binding, scope: *a203, key: *a8, owner: { template: binding } }
  - id: google-compute-region-disk-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_region_disk_iam_binding
    scope: *a203
    key: *a9
  - id: google-compute-region-disk-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_region_disk_iam_policy
    scope: [ *a204, *a205 ]
    key: *a206
  - id: google-compute-region-disk-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a207 { type: google_compute_region_disk, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?disks/)?(.+)$ } }
    referrers: &a208
      - { type: [ google_compute_region_disk_iam_member, google_compute_region_disk_iam_binding, google_compute_region_disk_iam_policy ], scope: [ *a204, *a205 ], key: *a206, recreatable: true }
  - id: google-compute-region-disk-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a207
    referrers: *a208
  - id: google-compute-region-instant-snapshot-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_region_instant_snapshot_iam_member, scope: &a209 [ &a210 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a211 { from: name, first: true, template: [ regions/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'regions/([^/]+)/' }, &a212 { from: name, pattern: ^(?:(?:.*/)?instantSnapshots/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_region_instant_snapshot_iam_binding, scope: *a209, key: *a8, owner: { template: binding } }
  - id: google-compute-region-instant-snapshot-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_region_instant_snapshot_iam_binding
    scope: *a209
    key: *a9
  - id: google-compute-region-instant-snapshot-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_region_instant_snapshot_iam_policy
    scope: [ *a210, *a211 ]
    key: *a212
  - id: google-compute-region-instant-snapshot-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a213 { type: google_compute_region_instant_snapshot, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?instantSnapshots/)?(.+)$ } }
    referrers: &a214
      - { type: [ google_compute_region_instant_snapshot_iam_member, google_compute_region_instant_snapshot_iam_binding, google_compute_region_instant_snapshot_iam_policy ], scope: [ *a210, *a211 ], key: *a212, recreatable: true }
  - id: google-compute-region-instant-snapshot-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a213
    referrers: *a214
  - id: google-compute-snapshot-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_snapshot_iam_member, scope: &a215 [ &a216 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a217 { from: name, pattern: ^(?:(?:.*/)?snapshots/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_snapshot_iam_binding, scope: *a215, key: *a8, owner: { template: binding } }
  - id: google-compute-snapshot-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_snapshot_iam_binding
    scope: *a215
    key: *a9
  - id: google-compute-snapshot-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_snapshot_iam_policy
    scope: *a216
    key: *a217
  - id: google-compute-snapshot-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a218 { type: google_compute_snapshot, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?snapshots/)?(.+)$ } }
    referrers: &a219
      - { type: [ google_compute_snapshot_iam_member, google_compute_snapshot_iam_binding, google_compute_snapshot_iam_policy ], scope: *a216, key: *a217, recreatable: true }
  - id: google-compute-snapshot-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a218
    referrers: *a219
  - id: google-compute-storage-pool-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_storage_pool_iam_member, scope: &a220 [ &a221 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a222 { from: name, first: true, template: [ zones/, { from: [ zone, provider.zone ], pattern: '[^/]+$', first: true }, / ], pattern: 'zones/([^/]+)/' }, &a223 { from: name, pattern: ^(?:(?:.*/)?storagePools/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_storage_pool_iam_binding, scope: *a220, key: *a8, owner: { template: binding } }
  - id: google-compute-storage-pool-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_storage_pool_iam_binding
    scope: *a220
    key: *a9
  - id: google-compute-storage-pool-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_storage_pool_iam_policy
    scope: [ *a221, *a222 ]
    key: *a223
  - id: google-compute-storage-pool-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a224 { type: google_compute_storage_pool, scope: [ { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?storagePools/)?(.+)$ } }
    referrers: &a225
      - { type: [ google_compute_storage_pool_iam_member, google_compute_storage_pool_iam_binding, google_compute_storage_pool_iam_policy ], scope: [ *a221, *a222 ], key: *a223, recreatable: true }
  - id: google-compute-storage-pool-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a224
    referrers: *a225
  - id: google-compute-subnetwork-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_compute_subnetwork_iam_member, scope: &a226 [ &a227 { from: subnetwork, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a228 { from: subnetwork, first: true, template: [ regions/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'regions/([^/]+)/' }, &a229 { from: subnetwork, pattern: ^(?:(?:.*/)?subnetworks/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_compute_subnetwork_iam_binding, scope: *a226, key: *a8, owner: { template: binding } }
  - id: google-compute-subnetwork-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_subnetwork_iam_binding
    scope: *a226
    key: *a9
  - id: google-compute-subnetwork-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_subnetwork_iam_policy
    scope: [ *a227, *a228 ]
    key: *a229
  - id: google-compute-subnetwork-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a230 { type: google_compute_subnetwork, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?subnetworks/)?(.+)$ } }
    referrers: &a231
      - { type: [ google_compute_subnetwork_iam_member, google_compute_subnetwork_iam_binding, google_compute_subnetwork_iam_policy ], scope: [ *a227, *a228 ], key: *a229, recreatable: true }
  - id: google-compute-subnetwork-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a230
    referrers: *a231
  - id: google-container-analysis-note-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_container_analysis_note_iam_member, scope: &a232 [ &a233 { from: note, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a234 { from: note, pattern: ^(?:(?:.*/)?notes/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_container_analysis_note_iam_binding, scope: *a232, key: *a8, owner: { template: binding } }
  - id: google-container-analysis-note-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_container_analysis_note_iam_binding
    scope: *a232
    key: *a9
  - id: google-container-analysis-note-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_container_analysis_note_iam_policy
    scope: *a233
    key: *a234
  - id: google-container-analysis-note-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a235 { type: google_container_analysis_note, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?notes/)?(.+)$ } }
    referrers: &a236
      - { type: [ google_container_analysis_note_iam_member, google_container_analysis_note_iam_binding, google_container_analysis_note_iam_policy ], scope: *a233, key: *a234, recreatable: true }
  - id: google-container-analysis-note-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a235
    referrers: *a236
  - id: google-data-catalog-entry-group-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_data_catalog_entry_group_iam_member, scope: &a237 [ &a238 { from: entry_group, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a239 { from: entry_group, first: true, template: [ locations/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'locations/([^/]+)/' }, &a240 { from: entry_group, pattern: ^(?:(?:.*/)?entryGroups/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_data_catalog_entry_group_iam_binding, scope: *a237, key: *a8, owner: { template: binding } }
  - id: google-data-catalog-entry-group-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_data_catalog_entry_group_iam_binding
    scope: *a237
    key: *a9
  - id: google-data-catalog-entry-group-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_data_catalog_entry_group_iam_policy
    scope: [ *a238, *a239 ]
    key: *a240
  - id: google-data-catalog-entry-group-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a241 { type: google_data_catalog_entry_group, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: entry_group_id, pattern: ^(?:(?:.*/)?entryGroups/)?(.+)$ } }
    referrers: &a242
      - { type: [ google_data_catalog_entry_group_iam_member, google_data_catalog_entry_group_iam_binding, google_data_catalog_entry_group_iam_policy ], scope: [ *a238, *a239 ], key: *a240, recreatable: true }
    certainty: possible
  - id: google-data-catalog-entry-group-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a241
    referrers: *a242
    certainty: possible
  - id: google-data-catalog-policy-tag-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_data_catalog_policy_tag_iam_member, scope: &a243 [ policy_tag ], key: *a6, recreatable: true }
      - { type: google_data_catalog_policy_tag_iam_binding, scope: *a243, key: *a8, owner: { template: binding } }
  - id: google-data-catalog-policy-tag-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_data_catalog_policy_tag_iam_binding
    scope: *a243
    key: *a9
  - id: google-data-catalog-policy-tag-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_data_catalog_policy_tag_iam_policy
    key: policy_tag
  - id: google-data-catalog-tag-template-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_data_catalog_tag_template_iam_member, scope: &a244 [ &a245 { from: tag_template, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a246 { from: tag_template, first: true, template: [ locations/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'locations/([^/]+)/' }, &a247 { from: tag_template, pattern: ^(?:(?:.*/)?tagTemplates/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_data_catalog_tag_template_iam_binding, scope: *a244, key: *a8, owner: { template: binding } }
  - id: google-data-catalog-tag-template-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_data_catalog_tag_template_iam_binding
    scope: *a244
    key: *a9
  - id: google-data-catalog-tag-template-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_data_catalog_tag_template_iam_policy
    scope: [ *a245, *a246 ]
    key: *a247
  - id: google-data-catalog-tag-template-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a248 { type: google_data_catalog_tag_template, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: tag_template_id, pattern: ^(?:(?:.*/)?tagTemplates/)?(.+)$ } }
    referrers: &a249
      - { type: [ google_data_catalog_tag_template_iam_member, google_data_catalog_tag_template_iam_binding, google_data_catalog_tag_template_iam_policy ], scope: [ *a245, *a246 ], key: *a247, recreatable: true }
  - id: google-data-catalog-tag-template-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a248
    referrers: *a249
  - id: google-data-catalog-taxonomy-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_data_catalog_taxonomy_iam_member, scope: &a250 [ &a251 { from: taxonomy, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a252 { from: taxonomy, first: true, template: [ locations/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'locations/([^/]+)/' }, &a253 { from: taxonomy, pattern: ^(?:(?:.*/)?taxonomies/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_data_catalog_taxonomy_iam_binding, scope: *a250, key: *a8, owner: { template: binding } }
  - id: google-data-catalog-taxonomy-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_data_catalog_taxonomy_iam_binding
    scope: *a250
    key: *a9
  - id: google-data-catalog-taxonomy-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_data_catalog_taxonomy_iam_policy
    scope: [ *a251, *a252 ]
    key: *a253
  - id: google-data-fusion-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_data_fusion_instance_iam_member, scope: &a254 [ &a255 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a256 { from: name, first: true, template: [ locations/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'locations/([^/]+)/' }, &a257 { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_data_fusion_instance_iam_binding, scope: *a254, key: *a8, owner: { template: binding } }
  - id: google-data-fusion-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_data_fusion_instance_iam_binding
    scope: *a254
    key: *a9
  - id: google-data-fusion-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_data_fusion_instance_iam_policy
    scope: [ *a255, *a256 ]
    key: *a257
  - id: google-data-fusion-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a258 { type: google_data_fusion_instance, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a259
      - { type: [ google_data_fusion_instance_iam_member, google_data_fusion_instance_iam_binding, google_data_fusion_instance_iam_policy ], scope: [ *a255, *a256 ], key: *a257, recreatable: true }
  - id: google-data-fusion-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a258
    referrers: *a259
  - id: google-dataplex-aspect-type-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_aspect_type_iam_member, scope: &a260 [ &a261 { from: aspect_type_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a262 { from: aspect_type_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a263 { from: aspect_type_id, pattern: ^(?:(?:.*/)?aspectTypes/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_aspect_type_iam_binding, scope: *a260, key: *a8, owner: { template: binding } }
  - id: google-dataplex-aspect-type-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_aspect_type_iam_binding
    scope: *a260
    key: *a9
  - id: google-dataplex-aspect-type-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_aspect_type_iam_policy
    scope: [ *a261, *a262 ]
    key: *a263
  - id: google-dataplex-aspect-type-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a264 { type: google_dataplex_aspect_type, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: aspect_type_id, pattern: ^(?:(?:.*/)?aspectTypes/)?(.+)$ } }
    referrers: &a265
      - { type: [ google_dataplex_aspect_type_iam_member, google_dataplex_aspect_type_iam_binding, google_dataplex_aspect_type_iam_policy ], scope: [ *a261, *a262 ], key: *a263, recreatable: true }
  - id: google-dataplex-aspect-type-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a264
    referrers: *a265
  - id: google-dataplex-asset-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_asset_iam_member, scope: &a266 [ &a267 { from: asset, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a268 { from: asset, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a269 { from: asset, first: true, template: [ lakes/, { from: lake, pattern: '[^/]+$' }, / ], pattern: 'lakes/([^/]+)/' }, &a270 { from: asset, first: true, template: [ zones/, { from: dataplex_zone, pattern: '[^/]+$' }, / ], pattern: 'zones/([^/]+)/' }, &a271 { from: asset, pattern: ^(?:(?:.*/)?assets/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_asset_iam_binding, scope: *a266, key: *a8, owner: { template: binding } }
  - id: google-dataplex-asset-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_asset_iam_binding
    scope: *a266
    key: *a9
  - id: google-dataplex-asset-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_asset_iam_policy
    scope: [ *a267, *a268, *a269, *a270 ]
    key: *a271
  - id: google-dataplex-datascan-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_datascan_iam_member, scope: &a272 [ &a273 { from: data_scan_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a274 { from: data_scan_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a275 { from: data_scan_id, pattern: ^(?:(?:.*/)?dataScans/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_datascan_iam_binding, scope: *a272, key: *a8, owner: { template: binding } }
  - id: google-dataplex-datascan-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_datascan_iam_binding
    scope: *a272
    key: *a9
  - id: google-dataplex-datascan-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_datascan_iam_policy
    scope: [ *a273, *a274 ]
    key: *a275
  - id: google-dataplex-datascan-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a276 { type: google_dataplex_datascan, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: data_scan_id, pattern: ^(?:(?:.*/)?dataScans/)?(.+)$ } }
    referrers: &a277
      - { type: [ google_dataplex_datascan_iam_member, google_dataplex_datascan_iam_binding, google_dataplex_datascan_iam_policy ], scope: [ *a273, *a274 ], key: *a275, recreatable: true }
  - id: google-dataplex-datascan-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a276
    referrers: *a277
  - id: google-dataplex-entry-group-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_entry_group_iam_member, scope: &a278 [ &a279 { from: entry_group_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a280 { from: entry_group_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a281 { from: entry_group_id, pattern: ^(?:(?:.*/)?entryGroups/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_entry_group_iam_binding, scope: *a278, key: *a8, owner: { template: binding } }
  - id: google-dataplex-entry-group-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_entry_group_iam_binding
    scope: *a278
    key: *a9
  - id: google-dataplex-entry-group-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_entry_group_iam_policy
    scope: [ *a279, *a280 ]
    key: *a281
  - id: google-dataplex-entry-group-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a282 { type: google_dataplex_entry_group, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: entry_group_id, pattern: ^(?:(?:.*/)?entryGroups/)?(.+)$ } }
    referrers: &a283
      - { type: [ google_dataplex_entry_group_iam_member, google_dataplex_entry_group_iam_binding, google_dataplex_entry_group_iam_policy ], scope: [ *a279, *a280 ], key: *a281, recreatable: true }
  - id: google-dataplex-entry-group-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a282
    referrers: *a283
  - id: google-dataplex-entry-type-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_entry_type_iam_member, scope: &a284 [ &a285 { from: entry_type_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a286 { from: entry_type_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a287 { from: entry_type_id, pattern: ^(?:(?:.*/)?entryTypes/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_entry_type_iam_binding, scope: *a284, key: *a8, owner: { template: binding } }
  - id: google-dataplex-entry-type-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_entry_type_iam_binding
    scope: *a284
    key: *a9
  - id: google-dataplex-entry-type-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_entry_type_iam_policy
    scope: [ *a285, *a286 ]
    key: *a287
  - id: google-dataplex-entry-type-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a288 { type: google_dataplex_entry_type, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: entry_type_id, pattern: ^(?:(?:.*/)?entryTypes/)?(.+)$ } }
    referrers: &a289
      - { type: [ google_dataplex_entry_type_iam_member, google_dataplex_entry_type_iam_binding, google_dataplex_entry_type_iam_policy ], scope: [ *a285, *a286 ], key: *a287, recreatable: true }
  - id: google-dataplex-entry-type-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a288
    referrers: *a289
  - id: google-dataplex-glossary-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_glossary_iam_member, scope: &a290 [ &a291 { from: glossary_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a292 { from: glossary_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a293 { from: glossary_id, pattern: ^(?:(?:.*/)?glossaries/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_glossary_iam_binding, scope: *a290, key: *a8, owner: { template: binding } }
  - id: google-dataplex-glossary-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_glossary_iam_binding
    scope: *a290
    key: *a9
  - id: google-dataplex-glossary-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_glossary_iam_policy
    scope: [ *a291, *a292 ]
    key: *a293
  - id: google-dataplex-glossary-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a294 { type: google_dataplex_glossary, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: glossary_id, pattern: ^(?:(?:.*/)?glossaries/)?(.+)$ } }
    referrers: &a295
      - { type: [ google_dataplex_glossary_iam_member, google_dataplex_glossary_iam_binding, google_dataplex_glossary_iam_policy ], scope: [ *a291, *a292 ], key: *a293, recreatable: true }
  - id: google-dataplex-glossary-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a294
    referrers: *a295
  - id: google-dataplex-lake-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_lake_iam_member, scope: &a296 [ &a297 { from: lake, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a298 { from: lake, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a299 { from: lake, pattern: ^(?:(?:.*/)?lakes/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_lake_iam_binding, scope: *a296, key: *a8, owner: { template: binding } }
  - id: google-dataplex-lake-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_lake_iam_binding
    scope: *a296
    key: *a9
  - id: google-dataplex-lake-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_lake_iam_policy
    scope: [ *a297, *a298 ]
    key: *a299
  - id: google-dataplex-task-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_task_iam_member, scope: &a300 [ &a301 { from: task_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a302 { from: task_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a303 { from: task_id, first: true, template: [ lakes/, { from: lake, pattern: '[^/]+$' }, / ], pattern: 'lakes/([^/]+)/' }, &a304 { from: task_id, pattern: ^(?:(?:.*/)?tasks/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_task_iam_binding, scope: *a300, key: *a8, owner: { template: binding } }
  - id: google-dataplex-task-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_task_iam_binding
    scope: *a300
    key: *a9
  - id: google-dataplex-task-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_task_iam_policy
    scope: [ *a301, *a302, *a303 ]
    key: *a304
  - id: google-dataplex-task-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a305 { type: google_dataplex_task, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' }, { from: lake, pattern: '[^/]+$' } ], key: { from: task_id, pattern: ^(?:(?:.*/)?tasks/)?(.+)$ } }
    referrers: &a306
      - { type: [ google_dataplex_task_iam_member, google_dataplex_task_iam_binding, google_dataplex_task_iam_policy ], scope: [ *a301, *a302, *a303 ], key: *a304, recreatable: true }
  - id: google-dataplex-task-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a305
    referrers: *a306
  - id: google-dataplex-zone-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataplex_zone_iam_member, scope: &a307 [ &a308 { from: dataplex_zone, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a309 { from: dataplex_zone, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a310 { from: dataplex_zone, first: true, template: [ lakes/, { from: lake, pattern: '[^/]+$' }, / ], pattern: 'lakes/([^/]+)/' }, &a311 { from: dataplex_zone, pattern: ^(?:(?:.*/)?zones/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataplex_zone_iam_binding, scope: *a307, key: *a8, owner: { template: binding } }
  - id: google-dataplex-zone-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataplex_zone_iam_binding
    scope: *a307
    key: *a9
  - id: google-dataplex-zone-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataplex_zone_iam_policy
    scope: [ *a308, *a309, *a310 ]
    key: *a311
  - id: google-dataproc-autoscaling-policy-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataproc_autoscaling_policy_iam_member, scope: &a312 [ &a313 { from: policy_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a314 { from: policy_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a315 { from: policy_id, pattern: ^(?:(?:.*/)?autoscalingPolicies/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataproc_autoscaling_policy_iam_binding, scope: *a312, key: *a8, owner: { template: binding } }
  - id: google-dataproc-autoscaling-policy-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_autoscaling_policy_iam_binding
    scope: *a312
    key: *a9
  - id: google-dataproc-autoscaling-policy-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_autoscaling_policy_iam_policy
    scope: [ *a313, *a314 ]
    key: *a315
  - id: google-dataproc-autoscaling-policy-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a316 { type: google_dataproc_autoscaling_policy, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: policy_id, pattern: ^(?:(?:.*/)?autoscalingPolicies/)?(.+)$ } }
    referrers: &a317
      - { type: [ google_dataproc_autoscaling_policy_iam_member, google_dataproc_autoscaling_policy_iam_binding, google_dataproc_autoscaling_policy_iam_policy ], scope: [ *a313, *a314 ], key: *a315, recreatable: true }
  - id: google-dataproc-autoscaling-policy-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a316
    referrers: *a317
  - id: google-dataproc-cluster-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataproc_cluster_iam_member, scope: &a318 [ &a319 { from: cluster, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a320 { from: cluster, first: true, template: [ regions/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'regions/([^/]+)/' }, &a321 { from: cluster, pattern: ^(?:(?:.*/)?clusters/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataproc_cluster_iam_binding, scope: *a318, key: *a8, owner: { template: binding } }
  - id: google-dataproc-cluster-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_cluster_iam_binding
    scope: *a318
    key: *a9
  - id: google-dataproc-cluster-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_cluster_iam_policy
    scope: [ *a319, *a320 ]
    key: *a321
  - id: google-dataproc-cluster-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a322 { type: google_dataproc_cluster, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?clusters/)?(.+)$ } }
    referrers: &a323
      - { type: [ google_dataproc_cluster_iam_member, google_dataproc_cluster_iam_binding, google_dataproc_cluster_iam_policy ], scope: [ *a319, *a320 ], key: *a321, recreatable: true }
    certainty: possible
  - id: google-dataproc-cluster-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a322
    referrers: *a323
    certainty: possible
  - id: google-dataproc-job-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataproc_job_iam_member, scope: &a324 [ job_id, project, region ], key: *a6, recreatable: true }
      - { type: google_dataproc_job_iam_binding, scope: *a324, key: *a8, owner: { template: binding } }
  - id: google-dataproc-job-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_job_iam_binding
    scope: *a324
    key: *a9
  - id: google-dataproc-job-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_job_iam_policy
    scope: [ job_id, project ]
    key: region
  - id: google-dataproc-metastore-database-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataproc_metastore_database_iam_member, scope: &a325 [ &a326 { from: database, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a327 { from: database, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a328 { from: database, first: true, template: [ services/, { from: service_id, pattern: '[^/]+$' }, / ], pattern: 'services/([^/]+)/' }, &a329 { from: database, pattern: ^(?:(?:.*/)?databases/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataproc_metastore_database_iam_binding, scope: *a325, key: *a8, owner: { template: binding } }
  - id: google-dataproc-metastore-database-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_metastore_database_iam_binding
    scope: *a325
    key: *a9
  - id: google-dataproc-metastore-database-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_metastore_database_iam_policy
    scope: [ *a326, *a327, *a328 ]
    key: *a329
  - id: google-dataproc-metastore-federation-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataproc_metastore_federation_iam_member, scope: &a330 [ &a331 { from: federation_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a332 { from: federation_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a333 { from: federation_id, pattern: ^(?:(?:.*/)?federations/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataproc_metastore_federation_iam_binding, scope: *a330, key: *a8, owner: { template: binding } }
  - id: google-dataproc-metastore-federation-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_metastore_federation_iam_binding
    scope: *a330
    key: *a9
  - id: google-dataproc-metastore-federation-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_metastore_federation_iam_policy
    scope: [ *a331, *a332 ]
    key: *a333
  - id: google-dataproc-metastore-federation-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a334 { type: google_dataproc_metastore_federation, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: federation_id, pattern: ^(?:(?:.*/)?federations/)?(.+)$ } }
    referrers: &a335
      - { type: [ google_dataproc_metastore_federation_iam_member, google_dataproc_metastore_federation_iam_binding, google_dataproc_metastore_federation_iam_policy ], scope: [ *a331, *a332 ], key: *a333, recreatable: true }
  - id: google-dataproc-metastore-federation-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a334
    referrers: *a335
  - id: google-dataproc-metastore-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataproc_metastore_service_iam_member, scope: &a336 [ &a337 { from: service_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a338 { from: service_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a339 { from: service_id, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataproc_metastore_service_iam_binding, scope: *a336, key: *a8, owner: { template: binding } }
  - id: google-dataproc-metastore-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_metastore_service_iam_binding
    scope: *a336
    key: *a9
  - id: google-dataproc-metastore-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_metastore_service_iam_policy
    scope: [ *a337, *a338 ]
    key: *a339
  - id: google-dataproc-metastore-service-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a340 { type: google_dataproc_metastore_service, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: service_id, pattern: ^(?:(?:.*/)?services/)?(.+)$ } }
    referrers: &a341
      - { type: [ google_dataproc_metastore_service_iam_member, google_dataproc_metastore_service_iam_binding, google_dataproc_metastore_service_iam_policy ], scope: [ *a337, *a338 ], key: *a339, recreatable: true }
  - id: google-dataproc-metastore-service-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a340
    referrers: *a341
  - id: google-dataproc-metastore-table-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dataproc_metastore_table_iam_member, scope: &a342 [ &a343 { from: table, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a344 { from: table, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a345 { from: table, first: true, template: [ services/, { from: service_id, pattern: '[^/]+$' }, / ], pattern: 'services/([^/]+)/' }, &a346 { from: table, first: true, template: [ databases/, { from: database_id, pattern: '[^/]+$' }, / ], pattern: 'databases/([^/]+)/' }, &a347 { from: table, pattern: ^(?:(?:.*/)?tables/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dataproc_metastore_table_iam_binding, scope: *a342, key: *a8, owner: { template: binding } }
  - id: google-dataproc-metastore-table-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_metastore_table_iam_binding
    scope: *a342
    key: *a9
  - id: google-dataproc-metastore-table-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_metastore_table_iam_policy
    scope: [ *a343, *a344, *a345, *a346 ]
    key: *a347
  - id: google-dns-managed-zone-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_dns_managed_zone_iam_member, scope: &a348 [ &a349 { from: managed_zone, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a350 { from: managed_zone, pattern: ^(?:(?:.*/)?managedZones/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_dns_managed_zone_iam_binding, scope: *a348, key: *a8, owner: { template: binding } }
  - id: google-dns-managed-zone-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dns_managed_zone_iam_binding
    scope: *a348
    key: *a9
  - id: google-dns-managed-zone-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dns_managed_zone_iam_policy
    scope: *a349
    key: *a350
  - id: google-dns-managed-zone-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a351 { type: google_dns_managed_zone, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?managedZones/)?(.+)$ } }
    referrers: &a352
      - { type: [ google_dns_managed_zone_iam_member, google_dns_managed_zone_iam_binding, google_dns_managed_zone_iam_policy ], scope: *a349, key: *a350, recreatable: true }
  - id: google-dns-managed-zone-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a351
    referrers: *a352
  - id: google-endpoints-service-consumers-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_endpoints_service_consumers_iam_member, scope: &a353 [ &a354 { from: consumer_project, first: true, template: [ services/, { from: service_name, pattern: '[^/]+$' }, / ], pattern: 'services/([^/]+)/' }, &a355 { from: consumer_project, pattern: ^(?:(?:.*/)?consumers/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_endpoints_service_consumers_iam_binding, scope: *a353, key: *a8, owner: { template: binding } }
  - id: google-endpoints-service-consumers-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_endpoints_service_consumers_iam_binding
    scope: *a353
    key: *a9
  - id: google-endpoints-service-consumers-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_endpoints_service_consumers_iam_policy
    scope: *a354
    key: *a355
  - id: google-endpoints-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_endpoints_service_iam_member, scope: &a356 [ &a357 { from: service_name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_endpoints_service_iam_binding, scope: *a356, key: *a8, owner: { template: binding } }
  - id: google-endpoints-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_endpoints_service_iam_binding
    scope: *a356
    key: *a9
  - id: google-endpoints-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_endpoints_service_iam_policy
    key: *a357
  - id: google-endpoints-service-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a358 { type: google_endpoints_service, key: { from: service_name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } }
    referrers: &a359
      - { type: [ google_endpoints_service_iam_member, google_endpoints_service_iam_binding, google_endpoints_service_iam_policy ], key: *a357, recreatable: true }
    certainty: possible
  - id: google-endpoints-service-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a358
    referrers: *a359
    certainty: possible
  - id: google-folder-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_folder_iam_member, scope: &a360 [ &a361 { from: folder, pattern: ^(?:(?:.*/)?folders/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_folder_iam_binding, scope: *a360, key: *a8, owner: { template: binding } }
  - id: google-folder-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_folder_iam_binding
    scope: *a360
    key: *a9
  - id: google-folder-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_folder_iam_policy
    key: *a361
  - id: google-gemini-repository-group-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_gemini_repository_group_iam_member, scope: &a362 [ &a363 { from: repository_group_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a364 { from: repository_group_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a365 { from: repository_group_id, first: true, template: [ codeRepositoryIndexes/, { from: code_repository_index, pattern: '[^/]+$' }, / ], pattern: 'codeRepositoryIndexes/([^/]+)/' }, &a366 { from: repository_group_id, pattern: ^(?:(?:.*/)?repositoryGroups/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_gemini_repository_group_iam_binding, scope: *a362, key: *a8, owner: { template: binding } }
  - id: google-gemini-repository-group-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_gemini_repository_group_iam_binding
    scope: *a362
    key: *a9
  - id: google-gemini-repository-group-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_gemini_repository_group_iam_policy
    scope: [ *a363, *a364, *a365 ]
    key: *a366
  - id: google-gemini-repository-group-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a367 { type: google_gemini_repository_group, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' }, { from: code_repository_index, pattern: '[^/]+$' } ], key: { from: repository_group_id, pattern: ^(?:(?:.*/)?repositoryGroups/)?(.+)$ } }
    referrers: &a368
      - { type: [ google_gemini_repository_group_iam_member, google_gemini_repository_group_iam_binding, google_gemini_repository_group_iam_policy ], scope: [ *a363, *a364, *a365 ], key: *a366, recreatable: true }
  - id: google-gemini-repository-group-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a367
    referrers: *a368
  - id: google-gke-backup-backup-plan-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_gke_backup_backup_plan_iam_member, scope: &a369 [ &a370 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a371 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a372 { from: name, pattern: ^(?:(?:.*/)?backupPlans/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_gke_backup_backup_plan_iam_binding, scope: *a369, key: *a8, owner: { template: binding } }
  - id: google-gke-backup-backup-plan-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_gke_backup_backup_plan_iam_binding
    scope: *a369
    key: *a9
  - id: google-gke-backup-backup-plan-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_gke_backup_backup_plan_iam_policy
    scope: [ *a370, *a371 ]
    key: *a372
  - id: google-gke-backup-backup-plan-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a373 { type: google_gke_backup_backup_plan, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?backupPlans/)?(.+)$ } }
    referrers: &a374
      - { type: [ google_gke_backup_backup_plan_iam_member, google_gke_backup_backup_plan_iam_binding, google_gke_backup_backup_plan_iam_policy ], scope: [ *a370, *a371 ], key: *a372, recreatable: true }
  - id: google-gke-backup-backup-plan-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a373
    referrers: *a374
  - id: google-gke-backup-restore-plan-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_gke_backup_restore_plan_iam_member, scope: &a375 [ &a376 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a377 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a378 { from: name, pattern: ^(?:(?:.*/)?restorePlans/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_gke_backup_restore_plan_iam_binding, scope: *a375, key: *a8, owner: { template: binding } }
  - id: google-gke-backup-restore-plan-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_gke_backup_restore_plan_iam_binding
    scope: *a375
    key: *a9
  - id: google-gke-backup-restore-plan-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_gke_backup_restore_plan_iam_policy
    scope: [ *a376, *a377 ]
    key: *a378
  - id: google-gke-backup-restore-plan-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a379 { type: google_gke_backup_restore_plan, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?restorePlans/)?(.+)$ } }
    referrers: &a380
      - { type: [ google_gke_backup_restore_plan_iam_member, google_gke_backup_restore_plan_iam_binding, google_gke_backup_restore_plan_iam_policy ], scope: [ *a376, *a377 ], key: *a378, recreatable: true }
  - id: google-gke-backup-restore-plan-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a379
    referrers: *a380
  - id: google-gke-hub-feature-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_gke_hub_feature_iam_member, scope: &a381 [ &a382 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a383 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a384 { from: name, pattern: ^(?:(?:.*/)?features/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_gke_hub_feature_iam_binding, scope: *a381, key: *a8, owner: { template: binding } }
  - id: google-gke-hub-feature-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_gke_hub_feature_iam_binding
    scope: *a381
    key: *a9
  - id: google-gke-hub-feature-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_gke_hub_feature_iam_policy
    scope: [ *a382, *a383 ]
    key: *a384
  - id: google-gke-hub-feature-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a385 { type: google_gke_hub_feature, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?features/)?(.+)$ } }
    referrers: &a386
      - { type: [ google_gke_hub_feature_iam_member, google_gke_hub_feature_iam_binding, google_gke_hub_feature_iam_policy ], scope: [ *a382, *a383 ], key: *a384, recreatable: true }
  - id: google-gke-hub-feature-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a385
    referrers: *a386
  - id: google-gke-hub-membership-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_gke_hub_membership_iam_member, scope: &a387 [ &a388 { from: membership_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a389 { from: membership_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a390 { from: membership_id, pattern: ^(?:(?:.*/)?memberships/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_gke_hub_membership_iam_binding, scope: *a387, key: *a8, owner: { template: binding } }
  - id: google-gke-hub-membership-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_gke_hub_membership_iam_binding
    scope: *a387
    key: *a9
  - id: google-gke-hub-membership-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_gke_hub_membership_iam_policy
    scope: [ *a388, *a389 ]
    key: *a390
  - id: google-gke-hub-membership-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a391 { type: google_gke_hub_membership, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: membership_id, pattern: ^(?:(?:.*/)?memberships/)?(.+)$ } }
    referrers: &a392
      - { type: [ google_gke_hub_membership_iam_member, google_gke_hub_membership_iam_binding, google_gke_hub_membership_iam_policy ], scope: [ *a388, *a389 ], key: *a390, recreatable: true }
  - id: google-gke-hub-membership-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a391
    referrers: *a392
  - id: google-gke-hub-scope-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_gke_hub_scope_iam_member, scope: &a393 [ &a394 { from: scope_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a395 { from: scope_id, pattern: ^(?:(?:.*/)?scopes/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_gke_hub_scope_iam_binding, scope: *a393, key: *a8, owner: { template: binding } }
  - id: google-gke-hub-scope-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_gke_hub_scope_iam_binding
    scope: *a393
    key: *a9
  - id: google-gke-hub-scope-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_gke_hub_scope_iam_policy
    scope: *a394
    key: *a395
  - id: google-gke-hub-scope-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a396 { type: google_gke_hub_scope, scope: { from: project, pattern: '[^/]+$' }, key: { from: scope_id, pattern: ^(?:(?:.*/)?scopes/)?(.+)$ } }
    referrers: &a397
      - { type: [ google_gke_hub_scope_iam_member, google_gke_hub_scope_iam_binding, google_gke_hub_scope_iam_policy ], scope: *a394, key: *a395, recreatable: true }
  - id: google-gke-hub-scope-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a396
    referrers: *a397
  - id: google-healthcare-consent-store-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_healthcare_consent_store_iam_member, scope: &a398 [ consent_store_id, dataset ], key: *a6, recreatable: true }
      - { type: google_healthcare_consent_store_iam_binding, scope: *a398, key: *a8, owner: { template: binding } }
  - id: google-healthcare-consent-store-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_healthcare_consent_store_iam_binding
    scope: *a398
    key: *a9
  - id: google-healthcare-consent-store-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_healthcare_consent_store_iam_policy
    scope: consent_store_id
    key: dataset
  - id: google-healthcare-dataset-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_healthcare_dataset_iam_member, scope: &a399 [ &a400 { from: dataset_id, first: true, template: 'projects/{provider.project}/', pattern: 'projects/([^/]+)/' }, dataset_id ], key: *a6, recreatable: true }
      - { type: google_healthcare_dataset_iam_binding, scope: *a399, key: *a8, owner: { template: binding } }
  - id: google-healthcare-dataset-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_healthcare_dataset_iam_binding
    scope: *a399
    key: *a9
  - id: google-healthcare-dataset-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_healthcare_dataset_iam_policy
    scope: *a400
    key: dataset_id
  - id: google-healthcare-dicom-store-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_healthcare_dicom_store_iam_member, scope: &a401 [ &a402 { from: dicom_store_id, first: true, template: 'projects/{provider.project}/', pattern: 'projects/([^/]+)/' }, dicom_store_id ], key: *a6, recreatable: true }
      - { type: google_healthcare_dicom_store_iam_binding, scope: *a401, key: *a8, owner: { template: binding } }
  - id: google-healthcare-dicom-store-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_healthcare_dicom_store_iam_binding
    scope: *a401
    key: *a9
  - id: google-healthcare-dicom-store-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_healthcare_dicom_store_iam_policy
    scope: *a402
    key: dicom_store_id
  - id: google-healthcare-fhir-store-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_healthcare_fhir_store_iam_member, scope: &a403 [ &a404 { from: fhir_store_id, first: true, template: 'projects/{provider.project}/', pattern: 'projects/([^/]+)/' }, fhir_store_id ], key: *a6, recreatable: true }
      - { type: google_healthcare_fhir_store_iam_binding, scope: *a403, key: *a8, owner: { template: binding } }
  - id: google-healthcare-fhir-store-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_healthcare_fhir_store_iam_binding
    scope: *a403
    key: *a9
  - id: google-healthcare-fhir-store-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_healthcare_fhir_store_iam_policy
    scope: *a404
    key: fhir_store_id
  - id: google-healthcare-hl7-v2-store-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_healthcare_hl7_v2_store_iam_member, scope: &a405 [ &a406 { from: hl7_v2_store_id, first: true, template: 'projects/{provider.project}/', pattern: 'projects/([^/]+)/' }, hl7_v2_store_id ], key: *a6, recreatable: true }
      - { type: google_healthcare_hl7_v2_store_iam_binding, scope: *a405, key: *a8, owner: { template: binding } }
  - id: google-healthcare-hl7-v2-store-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_healthcare_hl7_v2_store_iam_binding
    scope: *a405
    key: *a9
  - id: google-healthcare-hl7-v2-store-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_healthcare_hl7_v2_store_iam_policy
    scope: *a406
    key: hl7_v2_store_id
  - id: google-iam-workforce-pool-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iam_workforce_pool_iam_member, scope: &a407 [ &a408 { from: workforce_pool_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a409 { from: workforce_pool_id, pattern: ^(?:(?:.*/)?workforcePools/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iam_workforce_pool_iam_binding, scope: *a407, key: *a8, owner: { template: binding } }
  - id: google-iam-workforce-pool-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iam_workforce_pool_iam_binding
    scope: *a407
    key: *a9
  - id: google-iam-workforce-pool-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iam_workforce_pool_iam_policy
    scope: *a408
    key: *a409
  - id: google-iam-workforce-pool-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a410 { type: google_iam_workforce_pool, scope: { from: location, pattern: '[^/]+$' }, key: { from: workforce_pool_id, pattern: ^(?:(?:.*/)?workforcePools/)?(.+)$ } }
    referrers: &a411
      - { type: [ google_iam_workforce_pool_iam_member, google_iam_workforce_pool_iam_binding, google_iam_workforce_pool_iam_policy ], scope: *a408, key: *a409, recreatable: true }
  - id: google-iam-workforce-pool-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a410
    referrers: *a411
  - id: google-iam-workload-identity-pool-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iam_workload_identity_pool_iam_member, scope: &a412 [ &a413 { from: workload_identity_pool_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a414 { from: workload_identity_pool_id, pattern: ^(?:(?:.*/)?workloadIdentityPools/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iam_workload_identity_pool_iam_binding, scope: *a412, key: *a8, owner: { template: binding } }
  - id: google-iam-workload-identity-pool-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iam_workload_identity_pool_iam_binding
    scope: *a412
    key: *a9
  - id: google-iam-workload-identity-pool-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iam_workload_identity_pool_iam_policy
    scope: *a413
    key: *a414
  - id: google-iam-workload-identity-pool-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a415 { type: google_iam_workload_identity_pool, scope: { from: project, pattern: '[^/]+$' }, key: { from: workload_identity_pool_id, pattern: ^(?:(?:.*/)?workloadIdentityPools/)?(.+)$ } }
    referrers: &a416
      - { type: [ google_iam_workload_identity_pool_iam_member, google_iam_workload_identity_pool_iam_binding, google_iam_workload_identity_pool_iam_policy ], scope: *a413, key: *a414, recreatable: true }
  - id: google-iam-workload-identity-pool-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a415
    referrers: *a416
  - id: google-iap-app-engine-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_app_engine_service_iam_member, scope: &a417 [ &a418 { from: service, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a419 { from: service, first: true, template: [ appengine-, { from: app_id, pattern: '[^/]+$' }, / ], pattern: 'appengine-([^/]+)/' }, &a420 { from: service, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_app_engine_service_iam_binding, scope: *a417, key: *a8, owner: { template: binding } }
  - id: google-iap-app-engine-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_app_engine_service_iam_binding
    scope: *a417
    key: *a9
  - id: google-iap-app-engine-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_app_engine_service_iam_policy
    scope: [ *a418, *a419 ]
    key: *a420
  - id: google-iap-app-engine-version-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_app_engine_version_iam_member, scope: &a421 [ &a422 { from: version_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a423 { from: version_id, first: true, template: [ appengine-, { from: app_id, pattern: '[^/]+$' }, / ], pattern: 'appengine-([^/]+)/' }, &a424 { from: version_id, first: true, template: [ services/, { from: service, pattern: '[^/]+$' }, / ], pattern: 'services/([^/]+)/' }, &a425 { from: version_id, pattern: ^(?:(?:.*/)?versions/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_app_engine_version_iam_binding, scope: *a421, key: *a8, owner: { template: binding } }
  - id: google-iap-app-engine-version-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_app_engine_version_iam_binding
    scope: *a421
    key: *a9
  - id: google-iap-app-engine-version-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_app_engine_version_iam_policy
    scope: [ *a422, *a423, *a424 ]
    key: *a425
  - id: google-iap-tunnel-dest-group-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_tunnel_dest_group_iam_member, scope: &a426 [ &a427 { from: dest_group, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a428 { from: dest_group, first: true, template: [ locations/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'locations/([^/]+)/' }, &a429 { from: dest_group, pattern: ^(?:(?:.*/)?destGroups/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_tunnel_dest_group_iam_binding, scope: *a426, key: *a8, owner: { template: binding } }
  - id: google-iap-tunnel-dest-group-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_tunnel_dest_group_iam_binding
    scope: *a426
    key: *a9
  - id: google-iap-tunnel-dest-group-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_tunnel_dest_group_iam_policy
    scope: [ *a427, *a428 ]
    key: *a429
  - id: google-iap-tunnel-dest-group-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a430 { type: google_iap_tunnel_dest_group, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: group_name, pattern: ^(?:(?:.*/)?destGroups/)?(.+)$ } }
    referrers: &a431
      - { type: [ google_iap_tunnel_dest_group_iam_member, google_iap_tunnel_dest_group_iam_binding, google_iap_tunnel_dest_group_iam_policy ], scope: [ *a427, *a428 ], key: *a429, recreatable: true }
  - id: google-iap-tunnel-dest-group-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a430
    referrers: *a431
  - id: google-iap-tunnel-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_tunnel_iam_member, scope: &a432 [ &a433 { from: [ project, provider.project ], first: true, pattern: ^(?:(?:.*/)?projects/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_tunnel_iam_binding, scope: *a432, key: *a8, owner: { template: binding } }
  - id: google-iap-tunnel-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_tunnel_iam_binding
    scope: *a432
    key: *a9
  - id: google-iap-tunnel-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_tunnel_iam_policy
    key: *a433
  - id: google-iap-tunnel-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_tunnel_instance_iam_member, scope: &a434 [ &a435 { from: instance, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a436 { from: instance, first: true, template: [ zones/, { from: [ zone, provider.zone ], pattern: '[^/]+$', first: true }, / ], pattern: 'zones/([^/]+)/' }, &a437 { from: instance, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_tunnel_instance_iam_binding, scope: *a434, key: *a8, owner: { template: binding } }
  - id: google-iap-tunnel-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_tunnel_instance_iam_binding
    scope: *a434
    key: *a9
  - id: google-iap-tunnel-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_tunnel_instance_iam_policy
    scope: [ *a435, *a436 ]
    key: *a437
  - id: google-iap-tunnel-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a438 { type: google_compute_instance, scope: [ { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a439
      - { type: [ google_iap_tunnel_instance_iam_member, google_iap_tunnel_instance_iam_binding, google_iap_tunnel_instance_iam_policy ], scope: [ *a435, *a436 ], key: *a437, recreatable: true }
  - id: google-iap-tunnel-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a438
    referrers: *a439
  - id: google-iap-web-backend-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_backend_service_iam_member, scope: &a440 [ &a441 { from: web_backend_service, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a442 { from: web_backend_service, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_backend_service_iam_binding, scope: *a440, key: *a8, owner: { template: binding } }
  - id: google-iap-web-backend-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_backend_service_iam_binding
    scope: *a440
    key: *a9
  - id: google-iap-web-backend-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_backend_service_iam_policy
    scope: *a441
    key: *a442
  - id: google-iap-web-cloud-run-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_cloud_run_service_iam_member, scope: &a443 [ &a444 { from: cloud_run_service_name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a445 { from: cloud_run_service_name, first: true, template: [ cloud_run-, { from: location, pattern: '[^/]+$' }, / ], pattern: 'cloud_run-([^/]+)/' }, &a446 { from: cloud_run_service_name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_cloud_run_service_iam_binding, scope: *a443, key: *a8, owner: { template: binding } }
  - id: google-iap-web-cloud-run-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_cloud_run_service_iam_binding
    scope: *a443
    key: *a9
  - id: google-iap-web-cloud-run-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_cloud_run_service_iam_policy
    scope: [ *a444, *a445 ]
    key: *a446
  - id: google-iap-web-forwarding-rule-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_forwarding_rule_service_iam_member, scope: &a447 [ &a448 { from: forwarding_rule_service_name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a449 { from: forwarding_rule_service_name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_forwarding_rule_service_iam_binding, scope: *a447, key: *a8, owner: { template: binding } }
  - id: google-iap-web-forwarding-rule-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_forwarding_rule_service_iam_binding
    scope: *a447
    key: *a9
  - id: google-iap-web-forwarding-rule-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_forwarding_rule_service_iam_policy
    scope: *a448
    key: *a449
  - id: google-iap-web-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_iam_member, scope: &a450 [ &a451 { from: [ project, provider.project ], first: true, pattern: ^(?:(?:.*/)?projects/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_iam_binding, scope: *a450, key: *a8, owner: { template: binding } }
  - id: google-iap-web-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_iam_binding
    scope: *a450
    key: *a9
  - id: google-iap-web-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_iam_policy
    key: *a451
  - id: google-iap-web-region-backend-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_region_backend_service_iam_member, scope: &a452 [ &a453 { from: web_region_backend_service, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a454 { from: web_region_backend_service, first: true, template: [ compute-, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'compute-([^/]+)/' }, &a455 { from: web_region_backend_service, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_region_backend_service_iam_binding, scope: *a452, key: *a8, owner: { template: binding } }
  - id: google-iap-web-region-backend-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_region_backend_service_iam_binding
    scope: *a452
    key: *a9
  - id: google-iap-web-region-backend-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_region_backend_service_iam_policy
    scope: [ *a453, *a454 ]
    key: *a455
  - id: google-iap-web-region-forwarding-rule-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_region_forwarding_rule_service_iam_member, scope: &a456 [ &a457 { from: forwarding_rule_region_service_name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a458 { from: forwarding_rule_region_service_name, first: true, template: [ forwarding_rule-, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'forwarding_rule-([^/]+)/' }, &a459 { from: forwarding_rule_region_service_name, pattern: ^(?:(?:.*/)?services/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_region_forwarding_rule_service_iam_binding, scope: *a456, key: *a8, owner: { template: binding } }
  - id: google-iap-web-region-forwarding-rule-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_region_forwarding_rule_service_iam_binding
    scope: *a456
    key: *a9
  - id: google-iap-web-region-forwarding-rule-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_region_forwarding_rule_service_iam_policy
    scope: [ *a457, *a458 ]
    key: *a459
  - id: google-iap-web-type-app-engine-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_type_app_engine_iam_member, scope: &a460 [ &a461 { from: app_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a462 { from: app_id, pattern: ^(?:(?:.*/)?appengine-)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_type_app_engine_iam_binding, scope: *a460, key: *a8, owner: { template: binding } }
  - id: google-iap-web-type-app-engine-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_type_app_engine_iam_binding
    scope: *a460
    key: *a9
  - id: google-iap-web-type-app-engine-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_type_app_engine_iam_policy
    scope: *a461
    key: *a462
  - id: google-iap-web-type-compute-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_iap_web_type_compute_iam_member, scope: &a463 [ &a464 { from: [ project, provider.project ], first: true, pattern: ^(?:(?:.*/)?projects/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_iap_web_type_compute_iam_binding, scope: *a463, key: *a8, owner: { template: binding } }
  - id: google-iap-web-type-compute-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_type_compute_iam_binding
    scope: *a463
    key: *a9
  - id: google-iap-web-type-compute-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_type_compute_iam_policy
    key: *a464
  - id: google-kms-crypto-key-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_kms_crypto_key_iam_member, scope: &a465 [ &a466 { from: crypto_key_id, first: true, template: 'projects/{provider.project}/', pattern: 'projects/([^/]+)/' }, crypto_key_id ], key: *a6, recreatable: true }
      - { type: google_kms_crypto_key_iam_binding, scope: *a465, key: *a8, owner: { template: binding } }
  - id: google-kms-crypto-key-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_kms_crypto_key_iam_binding
    scope: *a465
    key: *a9
  - id: google-kms-crypto-key-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_kms_crypto_key_iam_policy
    scope: *a466
    key: crypto_key_id
  - id: google-kms-ekm-connection-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_kms_ekm_connection_iam_member, scope: &a467 [ &a468 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a469 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a470 { from: name, pattern: ^(?:(?:.*/)?ekmConnections/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_kms_ekm_connection_iam_binding, scope: *a467, key: *a8, owner: { template: binding } }
  - id: google-kms-ekm-connection-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_kms_ekm_connection_iam_binding
    scope: *a467
    key: *a9
  - id: google-kms-ekm-connection-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_kms_ekm_connection_iam_policy
    scope: [ *a468, *a469 ]
    key: *a470
  - id: google-kms-key-ring-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_kms_key_ring_iam_member, scope: &a471 [ &a472 { from: key_ring_id, first: true, template: 'projects/{provider.project}/', pattern: 'projects/([^/]+)/' }, key_ring_id ], key: *a6, recreatable: true }
      - { type: google_kms_key_ring_iam_binding, scope: *a471, key: *a8, owner: { template: binding } }
  - id: google-kms-key-ring-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_kms_key_ring_iam_binding
    scope: *a471
    key: *a9
  - id: google-kms-key-ring-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_kms_key_ring_iam_policy
    scope: *a472
    key: key_ring_id
  - id: google-logging-log-view-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_logging_log_view_iam_member, scope: &a473 [ bucket, location, name, parent ], key: *a6, recreatable: true }
      - { type: google_logging_log_view_iam_binding, scope: *a473, key: *a8, owner: { template: binding } }
  - id: google-logging-log-view-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_logging_log_view_iam_binding
    scope: *a473
    key: *a9
  - id: google-logging-log-view-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_logging_log_view_iam_policy
    scope: [ bucket, location, name ]
    key: parent
  - id: google-network-connectivity-hub-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_network_connectivity_hub_iam_member, scope: &a474 [ &a475 { from: hub, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a476 { from: hub, pattern: ^(?:(?:.*/)?hubs/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_network_connectivity_hub_iam_binding, scope: *a474, key: *a8, owner: { template: binding } }
  - id: google-network-connectivity-hub-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_network_connectivity_hub_iam_binding
    scope: *a474
    key: *a9
  - id: google-network-connectivity-hub-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_network_connectivity_hub_iam_policy
    scope: *a475
    key: *a476
  - id: google-network-connectivity-hub-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a477 { type: google_network_connectivity_hub, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?hubs/)?(.+)$ } }
    referrers: &a478
      - { type: [ google_network_connectivity_hub_iam_member, google_network_connectivity_hub_iam_binding, google_network_connectivity_hub_iam_policy ], scope: *a475, key: *a476, recreatable: true }
  - id: google-network-connectivity-hub-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a477
    referrers: *a478
  - id: google-network-security-address-group-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_network_security_address_group_iam_member, scope: &a479 [ &a480 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a481 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a482 { from: name, pattern: ^(?:(?:.*/)?addressGroups/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_network_security_address_group_iam_binding, scope: *a479, key: *a8, owner: { template: binding } }
  - id: google-network-security-address-group-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_network_security_address_group_iam_binding
    scope: *a479
    key: *a9
  - id: google-network-security-address-group-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_network_security_address_group_iam_policy
    scope: [ *a480, *a481 ]
    key: *a482
  - id: google-notebooks-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_notebooks_instance_iam_member, scope: &a483 [ &a484 { from: instance_name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a485 { from: instance_name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a486 { from: instance_name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_notebooks_instance_iam_binding, scope: *a483, key: *a8, owner: { template: binding } }
  - id: google-notebooks-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_notebooks_instance_iam_binding
    scope: *a483
    key: *a9
  - id: google-notebooks-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_notebooks_instance_iam_policy
    scope: [ *a484, *a485 ]
    key: *a486
  - id: google-notebooks-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a487 { type: google_notebooks_instance, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a488
      - { type: [ google_notebooks_instance_iam_member, google_notebooks_instance_iam_binding, google_notebooks_instance_iam_policy ], scope: [ *a484, *a485 ], key: *a486, recreatable: true }
  - id: google-notebooks-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a487
    referrers: *a488
  - id: google-notebooks-runtime-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_notebooks_runtime_iam_member, scope: &a489 [ &a490 { from: runtime_name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a491 { from: runtime_name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a492 { from: runtime_name, pattern: ^(?:(?:.*/)?runtimes/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_notebooks_runtime_iam_binding, scope: *a489, key: *a8, owner: { template: binding } }
  - id: google-notebooks-runtime-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_notebooks_runtime_iam_binding
    scope: *a489
    key: *a9
  - id: google-notebooks-runtime-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_notebooks_runtime_iam_policy
    scope: [ *a490, *a491 ]
    key: *a492
  - id: google-notebooks-runtime-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a493 { type: google_notebooks_runtime, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?runtimes/)?(.+)$ } }
    referrers: &a494
      - { type: [ google_notebooks_runtime_iam_member, google_notebooks_runtime_iam_binding, google_notebooks_runtime_iam_policy ], scope: [ *a490, *a491 ], key: *a492, recreatable: true }
  - id: google-notebooks-runtime-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a493
    referrers: *a494
  - id: google-organization-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_organization_iam_member, scope: &a495 [ org_id ], key: *a6, recreatable: true }
      - { type: google_organization_iam_binding, scope: *a495, key: *a8, owner: { template: binding } }
  - id: google-organization-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_organization_iam_binding
    scope: *a495
    key: *a9
  - id: google-organization-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_organization_iam_policy
    key: org_id
  - id: google-privateca-ca-pool-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_privateca_ca_pool_iam_member, scope: &a496 [ &a497 { from: ca_pool, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a498 { from: ca_pool, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a499 { from: ca_pool, pattern: ^(?:(?:.*/)?caPools/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_privateca_ca_pool_iam_binding, scope: *a496, key: *a8, owner: { template: binding } }
  - id: google-privateca-ca-pool-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_privateca_ca_pool_iam_binding
    scope: *a496
    key: *a9
  - id: google-privateca-ca-pool-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_privateca_ca_pool_iam_policy
    scope: [ *a497, *a498 ]
    key: *a499
  - id: google-privateca-ca-pool-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a500 { type: google_privateca_ca_pool, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?caPools/)?(.+)$ } }
    referrers: &a501
      - { type: [ google_privateca_ca_pool_iam_member, google_privateca_ca_pool_iam_binding, google_privateca_ca_pool_iam_policy ], scope: [ *a497, *a498 ], key: *a499, recreatable: true }
  - id: google-privateca-ca-pool-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a500
    referrers: *a501
  - id: google-privateca-certificate-template-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_privateca_certificate_template_iam_member, scope: &a502 [ &a503 { from: certificate_template, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a504 { from: certificate_template, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a505 { from: certificate_template, pattern: ^(?:(?:.*/)?certificateTemplates/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_privateca_certificate_template_iam_binding, scope: *a502, key: *a8, owner: { template: binding } }
  - id: google-privateca-certificate-template-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_privateca_certificate_template_iam_binding
    scope: *a502
    key: *a9
  - id: google-privateca-certificate-template-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_privateca_certificate_template_iam_policy
    scope: [ *a503, *a504 ]
    key: *a505
  - id: google-privateca-certificate-template-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a506 { type: google_privateca_certificate_template, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?certificateTemplates/)?(.+)$ } }
    referrers: &a507
      - { type: [ google_privateca_certificate_template_iam_member, google_privateca_certificate_template_iam_binding, google_privateca_certificate_template_iam_policy ], scope: [ *a503, *a504 ], key: *a505, recreatable: true }
  - id: google-privateca-certificate-template-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a506
    referrers: *a507
  - id: google-project-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_project_iam_member, scope: &a508 [ &a509 { from: [ project, provider.project ], first: true, pattern: ^(?:(?:.*/)?projects/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_project_iam_binding, scope: *a508, key: *a8, owner: { template: binding } }
  - id: google-project-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_project_iam_binding
    scope: *a508
    key: *a9
  - id: google-project-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_project_iam_policy
    key: *a509
  - id: google-pubsub-schema-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_pubsub_schema_iam_member, scope: &a510 [ &a511 { from: schema, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a512 { from: schema, pattern: ^(?:(?:.*/)?schemas/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_pubsub_schema_iam_binding, scope: *a510, key: *a8, owner: { template: binding } }
  - id: google-pubsub-schema-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_pubsub_schema_iam_binding
    scope: *a510
    key: *a9
  - id: google-pubsub-schema-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_pubsub_schema_iam_policy
    scope: *a511
    key: *a512
  - id: google-pubsub-schema-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a513 { type: google_pubsub_schema, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?schemas/)?(.+)$ } }
    referrers: &a514
      - { type: [ google_pubsub_schema_iam_member, google_pubsub_schema_iam_binding, google_pubsub_schema_iam_policy ], scope: *a511, key: *a512, recreatable: true }
  - id: google-pubsub-schema-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a513
    referrers: *a514
  - id: google-pubsub-subscription-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_pubsub_subscription_iam_member, scope: &a515 [ &a516 { from: subscription, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a517 { from: subscription, pattern: ^(?:(?:.*/)?subscriptions/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_pubsub_subscription_iam_binding, scope: *a515, key: *a8, owner: { template: binding } }
  - id: google-pubsub-subscription-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_pubsub_subscription_iam_binding
    scope: *a515
    key: *a9
  - id: google-pubsub-subscription-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_pubsub_subscription_iam_policy
    scope: *a516
    key: *a517
  - id: google-pubsub-subscription-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a518 { type: google_pubsub_subscription, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?subscriptions/)?(.+)$ } }
    referrers: &a519
      - { type: [ google_pubsub_subscription_iam_member, google_pubsub_subscription_iam_binding, google_pubsub_subscription_iam_policy ], scope: *a516, key: *a517, recreatable: true }
  - id: google-pubsub-subscription-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a518
    referrers: *a519
  - id: google-pubsub-topic-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_pubsub_topic_iam_member, scope: &a520 [ &a521 { from: topic, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a522 { from: topic, pattern: ^(?:(?:.*/)?topics/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_pubsub_topic_iam_binding, scope: *a520, key: *a8, owner: { template: binding } }
  - id: google-pubsub-topic-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_pubsub_topic_iam_binding
    scope: *a520
    key: *a9
  - id: google-pubsub-topic-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_pubsub_topic_iam_policy
    scope: *a521
    key: *a522
  - id: google-pubsub-topic-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a523 { type: google_pubsub_topic, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?topics/)?(.+)$ } }
    referrers: &a524
      - { type: [ google_pubsub_topic_iam_member, google_pubsub_topic_iam_binding, google_pubsub_topic_iam_policy ], scope: *a521, key: *a522, recreatable: true }
  - id: google-pubsub-topic-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a523
    referrers: *a524
  - id: google-scc-source-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_scc_source_iam_member, scope: &a525 [ &a526 { from: source, first: true, template: [ organizations/, { from: organization, pattern: '[^/]+$' }, / ], pattern: 'organizations/([^/]+)/' }, &a527 { from: source, pattern: ^(?:(?:.*/)?sources/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_scc_source_iam_binding, scope: *a525, key: *a8, owner: { template: binding } }
  - id: google-scc-source-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_scc_source_iam_binding
    scope: *a525
    key: *a9
  - id: google-scc-source-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_scc_source_iam_policy
    scope: *a526
    key: *a527
  - id: google-scc-v2-organization-source-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_scc_v2_organization_source_iam_member, scope: &a528 [ &a529 { from: source, first: true, template: [ organizations/, { from: organization, pattern: '[^/]+$' }, / ], pattern: 'organizations/([^/]+)/' }, &a530 { from: source, pattern: ^(?:(?:.*/)?sources/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_scc_v2_organization_source_iam_binding, scope: *a528, key: *a8, owner: { template: binding } }
  - id: google-scc-v2-organization-source-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_scc_v2_organization_source_iam_binding
    scope: *a528
    key: *a9
  - id: google-scc-v2-organization-source-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_scc_v2_organization_source_iam_policy
    scope: *a529
    key: *a530
  - id: google-secret-manager-regional-secret-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_secret_manager_regional_secret_iam_member, scope: &a531 [ &a532 { from: secret_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a533 { from: secret_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a534 { from: secret_id, pattern: ^(?:(?:.*/)?secrets/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_secret_manager_regional_secret_iam_binding, scope: *a531, key: *a8, owner: { template: binding } }
  - id: google-secret-manager-regional-secret-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_secret_manager_regional_secret_iam_binding
    scope: *a531
    key: *a9
  - id: google-secret-manager-regional-secret-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_secret_manager_regional_secret_iam_policy
    scope: [ *a532, *a533 ]
    key: *a534
  - id: google-secret-manager-regional-secret-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a535 { type: google_secret_manager_regional_secret, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: secret_id, pattern: ^(?:(?:.*/)?secrets/)?(.+)$ } }
    referrers: &a536
      - { type: [ google_secret_manager_regional_secret_iam_member, google_secret_manager_regional_secret_iam_binding, google_secret_manager_regional_secret_iam_policy ], scope: [ *a532, *a533 ], key: *a534, recreatable: true }
  - id: google-secret-manager-regional-secret-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a535
    referrers: *a536
  - id: google-secret-manager-secret-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_secret_manager_secret_iam_member, scope: &a537 [ &a538 { from: secret_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a539 { from: secret_id, pattern: ^(?:(?:.*/)?secrets/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_secret_manager_secret_iam_binding, scope: *a537, key: *a8, owner: { template: binding } }
  - id: google-secret-manager-secret-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_secret_manager_secret_iam_binding
    scope: *a537
    key: *a9
  - id: google-secret-manager-secret-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_secret_manager_secret_iam_policy
    scope: *a538
    key: *a539
  - id: google-secret-manager-secret-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a540 { type: google_secret_manager_secret, scope: { from: project, pattern: '[^/]+$' }, key: { from: secret_id, pattern: ^(?:(?:.*/)?secrets/)?(.+)$ } }
    referrers: &a541
      - { type: [ google_secret_manager_secret_iam_member, google_secret_manager_secret_iam_binding, google_secret_manager_secret_iam_policy ], scope: *a538, key: *a539, recreatable: true }
  - id: google-secret-manager-secret-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a540
    referrers: *a541
  - id: google-secure-source-manager-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_secure_source_manager_instance_iam_member, scope: &a542 [ &a543 { from: instance_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a544 { from: instance_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a545 { from: instance_id, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_secure_source_manager_instance_iam_binding, scope: *a542, key: *a8, owner: { template: binding } }
  - id: google-secure-source-manager-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_secure_source_manager_instance_iam_binding
    scope: *a542
    key: *a9
  - id: google-secure-source-manager-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_secure_source_manager_instance_iam_policy
    scope: [ *a543, *a544 ]
    key: *a545
  - id: google-secure-source-manager-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a546 { type: google_secure_source_manager_instance, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: instance_id, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a547
      - { type: [ google_secure_source_manager_instance_iam_member, google_secure_source_manager_instance_iam_binding, google_secure_source_manager_instance_iam_policy ], scope: [ *a543, *a544 ], key: *a545, recreatable: true }
  - id: google-secure-source-manager-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a546
    referrers: *a547
  - id: google-secure-source-manager-repository-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_secure_source_manager_repository_iam_member, scope: &a548 [ &a549 { from: repository_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a550 { from: repository_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a551 { from: repository_id, pattern: ^(?:(?:.*/)?repositories/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_secure_source_manager_repository_iam_binding, scope: *a548, key: *a8, owner: { template: binding } }
  - id: google-secure-source-manager-repository-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_secure_source_manager_repository_iam_binding
    scope: *a548
    key: *a9
  - id: google-secure-source-manager-repository-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_secure_source_manager_repository_iam_policy
    scope: [ *a549, *a550 ]
    key: *a551
  - id: google-secure-source-manager-repository-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a552 { type: google_secure_source_manager_repository, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: repository_id, pattern: ^(?:(?:.*/)?repositories/)?(.+)$ } }
    referrers: &a553
      - { type: [ google_secure_source_manager_repository_iam_member, google_secure_source_manager_repository_iam_binding, google_secure_source_manager_repository_iam_policy ], scope: [ *a549, *a550 ], key: *a551, recreatable: true }
  - id: google-secure-source-manager-repository-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a552
    referrers: *a553
  - id: google-service-account-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_service_account_iam_member, scope: &a554 [ &a555 { from: service_account_id, pattern: ^(?:(?:.*/)?serviceAccounts/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_service_account_iam_binding, scope: *a554, key: *a8, owner: { template: binding } }
  - id: google-service-account-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_service_account_iam_binding
    scope: *a554
    key: *a9
  - id: google-service-account-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_service_account_iam_policy
    key: *a555
  - id: google-service-account-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a556 { type: google_service_account, key: { from: email, pattern: ^(?:(?:.*/)?serviceAccounts/)?(.+)$ } }
    referrers: &a557
      - { type: [ google_service_account_iam_member, google_service_account_iam_binding, google_service_account_iam_policy ], key: *a555, recreatable: true }
  - id: google-service-account-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a556
    referrers: *a557
  - id: google-service-directory-namespace-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_service_directory_namespace_iam_member, scope: &a558 [ name ], key: *a6, recreatable: true }
      - { type: google_service_directory_namespace_iam_binding, scope: *a558, key: *a8, owner: { template: binding } }
  - id: google-service-directory-namespace-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_service_directory_namespace_iam_binding
    scope: *a558
    key: *a9
  - id: google-service-directory-namespace-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_service_directory_namespace_iam_policy
    key: name
  - id: google-service-directory-service-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_service_directory_service_iam_member, scope: &a559 [ name ], key: *a6, recreatable: true }
      - { type: google_service_directory_service_iam_binding, scope: *a559, key: *a8, owner: { template: binding } }
  - id: google-service-directory-service-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_service_directory_service_iam_binding
    scope: *a559
    key: *a9
  - id: google-service-directory-service-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_service_directory_service_iam_policy
    key: name
  - id: google-sourcerepo-repository-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_sourcerepo_repository_iam_member, scope: &a560 [ &a561 { from: repository, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a562 { from: repository, pattern: ^(?:(?:.*/)?repos/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_sourcerepo_repository_iam_binding, scope: *a560, key: *a8, owner: { template: binding } }
  - id: google-sourcerepo-repository-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_sourcerepo_repository_iam_binding
    scope: *a560
    key: *a9
  - id: google-sourcerepo-repository-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_sourcerepo_repository_iam_policy
    scope: *a561
    key: *a562
  - id: google-sourcerepo-repository-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a563 { type: google_sourcerepo_repository, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?repos/)?(.+)$ } }
    referrers: &a564
      - { type: [ google_sourcerepo_repository_iam_member, google_sourcerepo_repository_iam_binding, google_sourcerepo_repository_iam_policy ], scope: *a561, key: *a562, recreatable: true }
  - id: google-sourcerepo-repository-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a563
    referrers: *a564
  - id: google-spanner-database-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_spanner_database_iam_member, scope: &a565 [ &a566 { from: database, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a567 { from: database, first: true, template: [ instances/, { from: instance, pattern: '[^/]+$' }, / ], pattern: 'instances/([^/]+)/' }, &a568 { from: database, pattern: ^(?:(?:.*/)?databases/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_spanner_database_iam_binding, scope: *a565, key: *a8, owner: { template: binding } }
  - id: google-spanner-database-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_spanner_database_iam_binding
    scope: *a565
    key: *a9
  - id: google-spanner-database-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_spanner_database_iam_policy
    scope: [ *a566, *a567 ]
    key: *a568
  - id: google-spanner-database-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a569 { type: google_spanner_database, scope: [ { from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?databases/)?(.+)$ } }
    referrers: &a570
      - { type: [ google_spanner_database_iam_member, google_spanner_database_iam_binding, google_spanner_database_iam_policy ], scope: [ *a566, *a567 ], key: *a568, recreatable: true }
  - id: google-spanner-database-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a569
    referrers: *a570
  - id: google-spanner-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_spanner_instance_iam_member, scope: &a571 [ &a572 { from: instance, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a573 { from: instance, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_spanner_instance_iam_binding, scope: *a571, key: *a8, owner: { template: binding } }
  - id: google-spanner-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_spanner_instance_iam_binding
    scope: *a571
    key: *a9
  - id: google-spanner-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_spanner_instance_iam_policy
    scope: *a572
    key: *a573
  - id: google-spanner-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a574 { type: google_spanner_instance, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a575
      - { type: [ google_spanner_instance_iam_member, google_spanner_instance_iam_binding, google_spanner_instance_iam_policy ], scope: *a572, key: *a573, recreatable: true }
  - id: google-spanner-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a574
    referrers: *a575
  - id: google-storage-bucket-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_storage_bucket_iam_member, scope: &a576 [ &a577 { from: bucket, pattern: ^(?:(?:.*/)?b/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_storage_bucket_iam_binding, scope: *a576, key: *a8, owner: { template: binding } }
  - id: google-storage-bucket-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_storage_bucket_iam_binding
    scope: *a576
    key: *a9
  - id: google-storage-bucket-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_storage_bucket_iam_policy
    key: *a577
  - id: google-storage-bucket-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a578 { type: google_storage_bucket, key: { from: name, pattern: ^(?:(?:.*/)?b/)?(.+)$ } }
    referrers: &a579
      - { type: [ google_storage_bucket_iam_member, google_storage_bucket_iam_binding, google_storage_bucket_iam_policy ], key: *a577, recreatable: true }
  - id: google-storage-bucket-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a578
    referrers: *a579
  - id: google-storage-managed-folder-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_storage_managed_folder_iam_member, scope: &a580 [ bucket, managed_folder ], key: *a6, recreatable: true }
      - { type: google_storage_managed_folder_iam_binding, scope: *a580, key: *a8, owner: { template: binding } }
  - id: google-storage-managed-folder-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_storage_managed_folder_iam_binding
    scope: *a580
    key: *a9
  - id: google-storage-managed-folder-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_storage_managed_folder_iam_policy
    scope: bucket
    key: managed_folder
  - id: google-tags-tag-key-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_tags_tag_key_iam_member, scope: &a581 [ &a582 { from: tag_key, pattern: ^(?:(?:.*/)?tagKeys/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_tags_tag_key_iam_binding, scope: *a581, key: *a8, owner: { template: binding } }
  - id: google-tags-tag-key-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_tags_tag_key_iam_binding
    scope: *a581
    key: *a9
  - id: google-tags-tag-key-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_tags_tag_key_iam_policy
    key: *a582
  - id: google-tags-tag-value-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_tags_tag_value_iam_member, scope: &a583 [ &a584 { from: tag_value, pattern: ^(?:(?:.*/)?tagValues/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_tags_tag_value_iam_binding, scope: *a583, key: *a8, owner: { template: binding } }
  - id: google-tags-tag-value-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_tags_tag_value_iam_binding
    scope: *a583
    key: *a9
  - id: google-tags-tag-value-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_tags_tag_value_iam_policy
    key: *a584
  - id: google-vertex-ai-reasoning-engine-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_vertex_ai_reasoning_engine_iam_member, scope: &a585 [ &a586 { from: reasoning_engine, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a587 { from: reasoning_engine, first: true, template: [ locations/, { from: [ region, provider.region ], pattern: '[^/]+$', first: true }, / ], pattern: 'locations/([^/]+)/' }, &a588 { from: reasoning_engine, pattern: ^(?:(?:.*/)?reasoningEngines/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_vertex_ai_reasoning_engine_iam_binding, scope: *a585, key: *a8, owner: { template: binding } }
  - id: google-vertex-ai-reasoning-engine-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_vertex_ai_reasoning_engine_iam_binding
    scope: *a585
    key: *a9
  - id: google-vertex-ai-reasoning-engine-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_vertex_ai_reasoning_engine_iam_policy
    scope: [ *a586, *a587 ]
    key: *a588
  - id: google-workbench-instance-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_workbench_instance_iam_member, scope: &a589 [ &a590 { from: name, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a591 { from: name, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a592 { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_workbench_instance_iam_binding, scope: *a589, key: *a8, owner: { template: binding } }
  - id: google-workbench-instance-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_workbench_instance_iam_binding
    scope: *a589
    key: *a9
  - id: google-workbench-instance-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_workbench_instance_iam_policy
    scope: [ *a590, *a591 ]
    key: *a592
  - id: google-workbench-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a593 { type: google_workbench_instance, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' } ], key: { from: name, pattern: ^(?:(?:.*/)?instances/)?(.+)$ } }
    referrers: &a594
      - { type: [ google_workbench_instance_iam_member, google_workbench_instance_iam_binding, google_workbench_instance_iam_policy ], scope: [ *a590, *a591 ], key: *a592, recreatable: true }
  - id: google-workbench-instance-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a593
    referrers: *a594
  - id: google-workstations-workstation-config-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_workstations_workstation_config_iam_member, scope: &a595 [ &a596 { from: workstation_config_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a597 { from: workstation_config_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a598 { from: workstation_config_id, first: true, template: [ workstationClusters/, { from: workstation_cluster_id, pattern: '[^/]+$' }, / ], pattern: 'workstationClusters/([^/]+)/' }, &a599 { from: workstation_config_id, pattern: ^(?:(?:.*/)?workstationConfigs/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_workstations_workstation_config_iam_binding, scope: *a595, key: *a8, owner: { template: binding } }
  - id: google-workstations-workstation-config-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_workstations_workstation_config_iam_binding
    scope: *a595
    key: *a9
  - id: google-workstations-workstation-config-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_workstations_workstation_config_iam_policy
    scope: [ *a596, *a597, *a598 ]
    key: *a599
  - id: google-workstations-workstation-config-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a600 { type: google_workstations_workstation_config, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' }, { from: workstation_cluster_id, pattern: '[^/]+$' } ], key: { from: workstation_config_id, pattern: ^(?:(?:.*/)?workstationConfigs/)?(.+)$ } }
    referrers: &a601
      - { type: [ google_workstations_workstation_config_iam_member, google_workstations_workstation_config_iam_binding, google_workstations_workstation_config_iam_policy ], scope: [ *a596, *a597, *a598 ], key: *a599, recreatable: true }
  - id: google-workstations-workstation-config-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a600
    referrers: *a601
  - id: google-workstations-workstation-iam-member
    kind: clobber
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - { type: google_workstations_workstation_iam_member, scope: &a602 [ &a603 { from: workstation_id, first: true, template: [ projects/, { from: [ project, provider.project ], pattern: '[^/]+$', first: true }, / ], pattern: 'projects/([^/]+)/' }, &a604 { from: workstation_id, first: true, template: [ locations/, { from: location, pattern: '[^/]+$' }, / ], pattern: 'locations/([^/]+)/' }, &a605 { from: workstation_id, first: true, template: [ workstationClusters/, { from: workstation_cluster_id, pattern: '[^/]+$' }, / ], pattern: 'workstationClusters/([^/]+)/' }, &a606 { from: workstation_id, first: true, template: [ workstationConfigs/, { from: workstation_config_id, pattern: '[^/]+$' }, / ], pattern: 'workstationConfigs/([^/]+)/' }, &a607 { from: workstation_id, pattern: ^(?:(?:.*/)?workstations/)?(.+)$ } ], key: *a6, recreatable: true }
      - { type: google_workstations_workstation_iam_binding, scope: *a602, key: *a8, owner: { template: binding } }
  - id: google-workstations-workstation-iam-binding
    kind: clobber
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_workstations_workstation_iam_binding
    scope: *a602
    key: *a9
  - id: google-workstations-workstation-iam-policy
    kind: clobber
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_workstations_workstation_iam_policy
    scope: [ *a603, *a604, *a605, *a606 ]
    key: *a607
  - id: google-workstations-workstation-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: &a608 { type: google_workstations_workstation, scope: [ { from: project, pattern: '[^/]+$' }, { from: location, pattern: '[^/]+$' }, { from: workstation_cluster_id, pattern: '[^/]+$' }, { from: workstation_config_id, pattern: '[^/]+$' } ], key: { from: workstation_id, pattern: ^(?:(?:.*/)?workstations/)?(.+)$ } }
    referrers: &a609
      - { type: [ google_workstations_workstation_iam_member, google_workstations_workstation_iam_binding, google_workstations_workstation_iam_policy ], scope: [ *a603, *a604, *a605, *a606 ], key: *a607, recreatable: true }
  - id: google-workstations-workstation-iam-exists
    kind: missing
    fact: An object must exist before a role on it is granted.
    target: *a608
    referrers: *a609
