version: 1
rules:
  - id: upcloud-router-in-use
    kind: in-use
    fact: A router cannot be deleted while a network is attached to it.
    source: https://github.com/UpCloudLtd/terraform-provider-upcloud/issues/137
    target: { type: upcloud_router, key: id }
    referrers:
      - { type: upcloud_network, key: router }
    examples: { target: {}, referrer: { router: =target.id } }
