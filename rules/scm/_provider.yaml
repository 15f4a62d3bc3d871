version: 1
prefix: scm_
unchecked: true
