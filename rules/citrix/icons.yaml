version: 1
rules:
  - id: citrix-application-icon-in-use
    kind: in-use
    fact: An icon cannot be deleted while an application shows it.
    source: https://github.com/citrix/terraform-provider-citrix/issues/197
    target: { type: citrix_application_icon, key: id }
    referrers:
      - { type: citrix_application, key: icon }
    examples: { target: {}, referrer: { icon: =target.id } }
