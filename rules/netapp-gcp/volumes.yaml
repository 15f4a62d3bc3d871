version: 1
rules:
  - id: netapp-gcp-volume-one-at-a-time
    kind: serial
    fact: A region runs a limited number of volume jobs at once, and refuses more.
    error: Cannot spawn additional jobs
    source: https://github.com/NetApp/terraform-provider-netapp-gcp/issues/73
    holders:
      - { type: netapp-gcp_volume, key: region }
    examples:
      fires:
        netapp-gcp_volume.a: { create: { region: one } }
        netapp-gcp_volume.b: { create: { region: one } }
      quiet:
        netapp-gcp_volume.a: { create: { region: one } }
        netapp-gcp_volume.b: { create: { region: one }, depends_on: [netapp-gcp_volume.a] }
