version: 1
prefix: mongodbatlas_
unchecked: true
