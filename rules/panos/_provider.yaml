version: 1
prefix: panos_
unchecked: true
