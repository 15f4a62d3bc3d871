version: 1
prefix: upcloud_
unchecked: true
