version: 1
prefix: cloudflare_
# The rules follow versions 4 and 5 of the provider, whose schemas are not at hand.
unchecked: true
# Every rule names its zone or account in its own scope.
default_place: global
places:
  global: []
