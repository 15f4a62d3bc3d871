version: 1
prefix: cloudfoundry_
unchecked: true
