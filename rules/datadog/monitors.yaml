version: 1
rules:
  - id: datadog-monitor-in-use
    kind: in-use
    fact: A monitor cannot be deleted while a composite monitor or a service level objective names it.
    error: is referenced in
    source: https://github.com/DataDog/terraform-provider-datadog/blob/master/docs/resources/monitor.md
    target: { type: datadog_monitor, key: id, when: { force_delete: { not: true } } }
    referrers:
      - { type: datadog_service_level_objective, key: monitor_ids }
      - { type: datadog_monitor, key: { from: query, pattern: '\d+', all: true }, when: { type: composite } }
    examples: { target: { force_delete: other }, referrer: { monitor_ids: =target.id } }
