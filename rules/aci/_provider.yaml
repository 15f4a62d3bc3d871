version: 1
prefix: aci_
unchecked: true
