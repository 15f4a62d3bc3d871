version: 1
prefix: exoscale_
unchecked: true
