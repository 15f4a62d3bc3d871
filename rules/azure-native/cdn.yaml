version: 1
rules:
  - id: azure-native-origin-group-in-use
    kind: in-use
    fact: A Front Door origin group cannot be deleted while a route leads to it.
    source: https://github.com/pulumi/pulumi/issues/17416
    target: { type: 'azure-native:cdn:AFDOriginGroup', key: { from: id, ignore_case: true } }
    referrers:
      - { type: 'azure-native:cdn:Route', key: { from: origin_group.id, ignore_case: true }, recreatable: true }
    examples: { target: {}, referrer: { origin_group: [{ id: =target.id }] } }
