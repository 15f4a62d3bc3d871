version: 1
rules:
  - id: cloudfoundry-space-in-use
    kind: in-use
    fact: A space cannot be deleted before the service instances, apps and routes in it.
    error: must first be deleted, or specify recursive delete
    source: https://github.com/cloudfoundry-community/terraform-provider-cloudfoundry/issues/164
    target: { type: cloudfoundry_space, key: id }
    referrers:
      - { type: [cloudfoundry_service_instance, cloudfoundry_app, cloudfoundry_route], key: space }
    examples: { target: {}, referrer: { space: =target.id } }

  - id: cloudfoundry-service-instance-in-use
    kind: in-use
    fact: A service instance cannot be deleted while an app is bound to it, or while it has a key.
    source: https://github.com/cloudfoundry-community/terraform-provider-cloudfoundry/issues/380
    target: { type: cloudfoundry_service_instance, key: id }
    referrers:
      - { type: cloudfoundry_app, key: service_binding.service_instance }
      - { type: cloudfoundry_service_key, key: service_instance }
    examples: { target: {}, referrer: { service_binding: [{ service_instance: =target.id }] } }
