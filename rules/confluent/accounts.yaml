version: 1
rules:
  - id: confluent-service-account-name
    kind: unique
    fact: A service account's display name is unique in its organization.
    source: https://github.com/confluentinc/terraform-provider-confluent/issues/48
    type: confluent_service_account
    key: display_name
    examples: { same: { display_name: one }, different: { display_name: two } }
