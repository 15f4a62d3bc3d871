version: 1
rules:
  - id: google-logging-metric-in-use
    kind: in-use
    fact: A log-based metric cannot be deleted while an alert policy reads it.
    error: still used in an alerting policy
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/logging_metric
    target: { type: google_logging_metric, key: name }
    referrers:
      - {
          type: google_monitoring_alert_policy,
          key:
            {
              from:
                [
                  conditions.condition_threshold.filter,
                  conditions.condition_threshold.denominator_filter,
                  conditions.condition_absent.filter,
                ],
              pattern: 'logging\.googleapis\.com/user/([^"\s]+)',
              all: true,
            },
          recreatable: true,
        }
    examples:
      fires:
        google_logging_metric.old: { delete: { name: errors } }
        google_monitoring_alert_policy.user:
          {
            update:
              {
                conditions: [{ condition_threshold: [{ filter: 'metric.type="logging.googleapis.com/user/errors"' }] }],
              },
            set: { conditions: [] },
          }
      quiet:
        google_logging_metric.old: { delete: { name: errors } }
        google_monitoring_alert_policy.user: { keep: { conditions: [] } }

  - id: google-logging-metric-missing
    kind: missing
    fact: An alert policy can read only a log-based metric that exists.
    error: Cannot find metric(s) that match type
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/monitoring_alert_policy
    target: { type: google_logging_metric, key: name }
    referrers:
      - {
          type: google_monitoring_alert_policy,
          key:
            {
              from:
                [
                  conditions.condition_threshold.filter,
                  conditions.condition_threshold.denominator_filter,
                  conditions.condition_absent.filter,
                ],
              pattern: 'logging\.googleapis\.com/user/([^"\s]+)',
              all: true,
            },
        }
    examples:
      fires:
        google_logging_metric.new: { create: { name: errors } }
        google_monitoring_alert_policy.user:
          {
            create:
              {
                conditions: [{ condition_threshold: [{ filter: 'metric.type="logging.googleapis.com/user/errors"' }] }],
              },
          }
      quiet:
        google_logging_metric.new: { create: { name: errors } }
        google_monitoring_alert_policy.user:
          {
            create:
              {
                conditions: [{ condition_threshold: [{ filter: 'metric.type="logging.googleapis.com/user/errors"' }] }],
              },
            depends_on: [google_logging_metric.new],
          }

  - id: google-uptime-check-in-use
    kind: in-use
    fact: An uptime check cannot be deleted while an alert policy reads it.
    error: ensure all associated Alert Policies are deleted
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/monitoring_uptime_check_config
    place: global
    target: { type: google_monitoring_uptime_check_config, key: { from: id, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_monitoring_alert_policy,
          key:
            {
              from:
                [
                  conditions.condition_threshold.filter,
                  conditions.condition_threshold.denominator_filter,
                  conditions.condition_absent.filter,
                ],
              pattern: 'check_id"?\s*=\s*"([^"]+)"',
              all: true,
            },
          recreatable: true,
        }
    examples:
      fires:
        google_monitoring_uptime_check_config.old: { delete: { id: projects/shop/uptimeCheckConfigs/home } }
        google_monitoring_alert_policy.user:
          {
            update: { conditions: [{ condition_threshold: [{ filter: 'metric.label.check_id="home"' }] }] },
            set: { conditions: [] },
          }
      quiet:
        google_monitoring_uptime_check_config.old: { delete: { id: projects/shop/uptimeCheckConfigs/home } }
        google_monitoring_alert_policy.user: { keep: { conditions: [] } }
