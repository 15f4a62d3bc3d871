version: 1
rules:
  - id: newrelic-synthetics-monitor-name
    kind: unique
    fact: A monitor's name is unique in its account.
    error: a monitor with that name already exists
    source: https://github.com/newrelic/terraform-provider-newrelic/issues/1268
    type: newrelic_synthetics_monitor
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }
