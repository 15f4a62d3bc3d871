version: 1
prefix: local_
default_place: machine
places:
  machine: []
