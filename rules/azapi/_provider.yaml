version: 1
prefix: azapi_
unchecked: true
