version: 1
prefix: confluent_
unchecked: true
