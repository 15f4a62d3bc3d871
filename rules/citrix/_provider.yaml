version: 1
prefix: citrix_
unchecked: true
