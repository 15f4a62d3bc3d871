# Updates that are refused until another object has let go, or has taken hold.
version: 1
define:
  regular: &regular
    type: google_access_context_manager_service_perimeter
    when: { perimeter_type: { not: PERIMETER_TYPE_BRIDGE } }
    key: status.resources
  bridge: &bridge
    type: google_access_context_manager_service_perimeter
    when: { perimeter_type: PERIMETER_TYPE_BRIDGE }
    key: status.resources
  one: &one { status: [{ resources: [projects/1] }] }
  two: &two { status: [{ resources: [projects/1, projects/2] }] }
  bridge-of-one: &bridge-of-one { perimeter_type: PERIMETER_TYPE_BRIDGE, status: [{ resources: [projects/1] }] }
  bridge-of-two: &bridge-of-two
    { perimeter_type: PERIMETER_TYPE_BRIDGE, status: [{ resources: [projects/1, projects/2] }] }
defaults:
  place: global
  source: https://github.com/terraform-google-modules/terraform-google-vpc-service-controls/issues/80
rules:
  - id: google-service-perimeter-project-dropped
    kind: in-use
    fact: A project cannot leave its regular perimeter while a bridge still has it.
    error: but no regular Service Perimeter
    refuses: drop
    target: *regular
    referrers: *bridge
    examples:
      fires:
        google_access_context_manager_service_perimeter.a: { update: *two, set: *one }
        google_access_context_manager_service_perimeter.b: { update: *bridge-of-two, set: *one }
      quiet:
        google_access_context_manager_service_perimeter.a: { update: *two, set: *one }
        google_access_context_manager_service_perimeter.b: { update: *bridge-of-one, set: { title: bridge } }

  - id: google-service-perimeter-project-missing
    kind: missing
    fact: A project must be in a regular perimeter before it joins a bridge.
    error: but no regular Service Perimeter
    target: *regular
    referrers: *bridge
    examples:
      fires:
        google_access_context_manager_service_perimeter.a: { update: *one, set: *two }
        google_access_context_manager_service_perimeter.b: { update: *bridge-of-one, set: *two }
      quiet:
        google_access_context_manager_service_perimeter.a: { update: *two, set: { title: regular } }
        google_access_context_manager_service_perimeter.b: { update: *bridge-of-one, set: *two }
