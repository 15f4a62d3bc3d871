version: 1
prefix: newrelic_
unchecked: true
