# Names that stay taken after a delete. Other rules say that these names identify their objects.
version: 1
rules:
  - id: aws-secretsmanager-secret-name-lingers
    kind: unique
    fact: A deleted secret keeps its name until its recovery window has passed.
    error: already scheduled for deletion
    source: https://github.com/scribd/terraform-aws-datadog/issues/12
    lingers: { time: for 7 to 30 days, when: { recovery_window_in_days: { not: [0, ''] } } }
    type: aws_secretsmanager_secret
    key: name
    names: false
    examples:
      fires:
        aws_secretsmanager_secret.a: { replace: { name: db, recovery_window_in_days: 30 } }
      quiet:
        aws_secretsmanager_secret.a: { replace: { name: db, recovery_window_in_days: 0 } }
