version: 1
rules:
  - id: sigsci-sites-one-at-a-time
    kind: serial
    fact: Of two sites that are created at once, one may get only part of the corporation's users.
    source: https://github.com/signalsciences/terraform-provider-sigsci/issues/190
    holders:
      - { type: sigsci_site, during: create }
    examples:
      fires:
        sigsci_site.a: { create: { short_name: one } }
        sigsci_site.b: { create: { short_name: two } }
      quiet:
        sigsci_site.a: { create: { short_name: one } }
        sigsci_site.b: { create: { short_name: two }, depends_on: [sigsci_site.a] }

  - id: sigsci-edge-backends-one-at-a-time
    kind: serial
    fact: The backends of edge deployments are updated one at a time, even for different services.
    error: failed to activate service
    source: https://github.com/signalsciences/terraform-provider-sigsci/issues/201
    holders:
      - { type: sigsci_edge_deployment_service_backend }
    examples:
      fires:
        sigsci_edge_deployment_service_backend.a: { create: {} }
        sigsci_edge_deployment_service_backend.b: { create: {} }
      quiet:
        sigsci_edge_deployment_service_backend.a: { create: {} }
