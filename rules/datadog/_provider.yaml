version: 1
prefix: datadog_
unchecked: true
