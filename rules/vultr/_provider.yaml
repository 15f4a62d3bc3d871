version: 1
prefix: vultr_
unchecked: true
