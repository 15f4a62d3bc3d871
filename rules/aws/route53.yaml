version: 1
define:
  zone-name: &zone-name { from: name, form: dns }
  # The provider adds the zone's name to a name that lacks it. Another record of the zone may tell that name too.
  name: &name
    from: name
    form: dns
    default: .
    zone:
      - { type: aws_route53_zone, by: zone_id, key: { from: [zone_id, id] }, read: *zone-name }
      - type: aws_route53_record
        by: zone_id
        key: zone_id
        read: { template: '{name} {fqdn}', form: dns, pattern: '^(\S+) \1\.(?<value>.+)$' }
rules:
  - id: aws-route53-record
    kind: unique
    fact: A zone has one record set with a name, a type and a set identifier.
    error: InvalidChangeBatch
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ChangeResourceRecordSets
    place: global
    holders:
      - type: aws_route53_record
        when: { allow_overwrite: { not: true } }
        scope: zone_id
        key: [*name, type, { from: set_identifier, default: none }]
        recreatable: true
      - type: aws_route53_record
        when: { allow_overwrite: true }
        scope: zone_id
        key: [*name, type, { from: set_identifier, default: none }]
        owner: allow_overwrite
        recreatable: true
    examples:
      same: { zone_id: Z1, name: www.example.com, type: A }
      different: { type: AAAA }
      fires:
        aws_route53_record.a: { delete: { zone_id: Z1, name: www.example.com, type: A, allow_overwrite: true } }
        aws_route53_record.b: { create: { zone_id: Z1, name: www.example.com, type: A } }
      quiet:
        aws_route53_record.a: { delete: { zone_id: Z1, name: www.example.com, type: A, allow_overwrite: true } }
        aws_route53_record.b: { create: { zone_id: Z1, name: www.example.com, type: A, allow_overwrite: true } }

  - id: aws-route53-record-overwrite
    kind: clobber
    fact: With allow_overwrite, creating a record overwrites the one that is there, and a delete removes whichever is there.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ChangeResourceRecordSets
    place: global
    type: aws_route53_record
    when: { allow_overwrite: true }
    scope: zone_id
    key: [*name, type, { from: set_identifier, default: none }]
    overwrites: all
    recreatable: true
    examples:
      same: { zone_id: Z1, name: www.example.com, type: A, allow_overwrite: true }
      different: { type: AAAA }

  - id: aws-route53-record-cname
    kind: unique
    fact: A CNAME cannot share its name with a record of another type.
    error: InvalidChangeBatch
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ChangeResourceRecordSets
    place: global
    holders:
      - { type: aws_route53_record, when: { type: CNAME }, scope: zone_id, key: *name, owner: type, recreatable: true }
      - type: aws_route53_record
        when: { type: { not: CNAME } }
        scope: zone_id
        key: *name
        owner: zone_id
        recreatable: true
    names: false
    examples:
      fires:
        aws_route53_record.a: { delete: { zone_id: Z1, name: www.example.com, type: CNAME } }
        aws_route53_record.b: { create: { zone_id: Z1, name: WWW.example.com., type: A } }
      quiet:
        - aws_route53_record.a: { delete: { zone_id: Z1, name: www.example.com, type: TXT } }
          aws_route53_record.b: { create: { zone_id: Z1, name: www.example.com, type: A } }
        - aws_route53_record.a: { delete: { zone_id: Z1, name: www.example.com, type: CNAME } }
          aws_route53_record.b: { create: { zone_id: Z1, name: api.example.com, type: A } }

  - id: aws-route53-record-routing
    kind: unique
    fact: A simple record cannot share its name and type with records that have a routing policy.
    error: InvalidChangeBatch
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ChangeResourceRecordSets
    place: global
    holders:
      - type: aws_route53_record
        when: { set_identifier: '' }
        scope: zone_id
        key: [*name, type]
        owner: type
        recreatable: true
      - type: aws_route53_record
        when: { set_identifier: { not: '' } }
        scope: zone_id
        key: [*name, type]
        owner: zone_id
        recreatable: true
    names: false
    examples:
      fires:
        aws_route53_record.a: { delete: { zone_id: Z1, name: www.example.com, type: A } }
        aws_route53_record.b: { create: { zone_id: Z1, name: www.example.com, type: A, set_identifier: blue } }
      quiet:
        aws_route53_record.a: { delete: { zone_id: Z1, name: www.example.com, type: A, set_identifier: blue } }
        aws_route53_record.b: { create: { zone_id: Z1, name: www.example.com, type: A, set_identifier: green } }

  - id: aws-route53-private-zone
    kind: unique
    fact: A VPC is associated with one private zone of a name.
    error: ConflictingDomainExists
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/CreateHostedZone
    place: global
    type: aws_route53_zone
    key: [*zone-name, vpc.vpc_id]
    names: false
    examples: { same: { name: web, vpc: [{ vpc_id: id-1 }] }, different: { vpc: [{ vpc_id: id-2 }] } }

  - id: aws-route53-zone-association
    kind: unique
    fact: A VPC is associated with a zone once.
    error: ConflictingDomainExists
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/AssociateVPCWithHostedZone
    place: global
    holders:
      - type: aws_route53_zone_association
        key: [zone_id, vpc_id]
        recreatable: true
      - { type: aws_route53_zone, inline: vpc, key: [zone_id, vpc.vpc_id] }
    examples: { same: { zone_id: id-1, vpc_id: id-1 }, different: { vpc_id: id-2 } }

  - id: aws-route53-vpc-association-authorization
    kind: clobber
    fact: Authorizing a VPC for a zone a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/CreateVPCAssociationAuthorization
    place: global
    type: aws_route53_vpc_association_authorization
    key: [zone_id, vpc_id]
    recreatable: true
    examples: { same: { zone_id: id-1, vpc_id: id-1 }, different: { vpc_id: id-2 } }

  - id: aws-route53-query-log
    kind: unique
    fact: A zone has one query logging configuration.
    error: QueryLoggingConfigAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/CreateQueryLoggingConfig
    place: global
    type: aws_route53_query_log
    key: zone_id
    examples: { same: { zone_id: id-1 }, different: { zone_id: id-2 } }

  - id: aws-route53-key-signing-key-name
    kind: unique
    fact: The name of a key-signing key is unique in its zone.
    error: KeySigningKeyAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/CreateKeySigningKey
    place: global
    type: aws_route53_key_signing_key
    scope: hosted_zone_id
    key: name
    examples: { same: { hosted_zone_id: id-1, name: web }, different: { name: api } }

  - id: aws-route53-hosted-zone-dnssec
    kind: clobber
    fact: 'A zone has one DNSSEC signing state: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/EnableHostedZoneDNSSEC
    place: global
    type: aws_route53_hosted_zone_dnssec
    key: hosted_zone_id
    examples: { same: { hosted_zone_id: id-1 }, different: { hosted_zone_id: id-2 } }

  - id: aws-route53-zone-in-use
    kind: in-use
    fact: A zone cannot be deleted while it holds records other than its own NS and SOA.
    error: HostedZoneNotEmpty
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/DeleteHostedZone
    place: global
    target: { type: aws_route53_zone, when: { force_destroy: { not: true } }, key: { from: [zone_id, id] } }
    referrers:
      - { type: aws_route53_record, when: { type: { not: [NS, SOA] } }, key: zone_id, recreatable: true }
    examples: { target: { zone_id: Z1 }, referrer: { type: A, zone_id: =target.zone_id } }

  - id: aws-route53-delegation-set-in-use
    kind: in-use
    fact: A delegation set cannot be deleted while a zone uses it.
    error: DelegationSetInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/DeleteReusableDelegationSet
    place: global
    target: { type: aws_route53_delegation_set, key: id }
    referrers:
      - { type: aws_route53_zone, key: delegation_set_id }
    examples: { target: {}, referrer: { delegation_set_id: =target.id } }

  - id: aws-route53-health-check-in-use
    kind: in-use
    fact: A health check cannot be deleted while a calculated health check watches it.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/DeleteHealthCheck
    place: global
    target: { type: aws_route53_health_check, key: id }
    referrers:
      - { type: aws_route53_health_check, key: child_healthchecks }
    examples: { target: {}, referrer: { child_healthchecks: [=target.id] } }

  - id: aws-route53-resolver-rule-association
    kind: unique
    fact: A resolver rule is associated with a VPC once.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53resolver-2018-04-01/AssociateResolverRule
    place: global
    type: aws_route53_resolver_rule_association
    key: [vpc_id, resolver_rule_id]
    recreatable: true
    examples: { same: { vpc_id: id-1, resolver_rule_id: id-1 }, different: { resolver_rule_id: id-2 } }

  - id: aws-route53-resolver-query-log-config-association
    kind: unique
    fact: A query logging configuration is associated with a VPC once.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53resolver-2018-04-01/AssociateResolverQueryLogConfig
    place: global
    type: aws_route53_resolver_query_log_config_association
    key: [resource_id, resolver_query_log_config_id]
    recreatable: true
    examples:
      same: { resource_id: id-1, resolver_query_log_config_id: id-1 }
      different: { resolver_query_log_config_id: id-2 }

  - id: aws-route53-resolver-firewall-rule-priority
    kind: unique
    fact: Two rules of one DNS Firewall group cannot have the same priority.
    error: ValidationException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53resolver-2018-04-01/CreateFirewallRule
    place: global
    type: aws_route53_resolver_firewall_rule
    scope: firewall_rule_group_id
    key: priority
    recreatable: true
    spare: { attribute: priority, min: 1, max: 10000, ordered: true }
    examples: { same: { firewall_rule_group_id: id-1, priority: 10 }, different: { priority: 20 } }

  - id: aws-route53-resolver-firewall-group-priority
    kind: unique
    fact: Two DNS Firewall groups of one VPC cannot have the same priority.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53resolver-2018-04-01/AssociateFirewallRuleGroup
    place: global
    type: aws_route53_resolver_firewall_rule_group_association
    scope: vpc_id
    key: priority
    spare: { attribute: priority, min: 101, max: 9899, ordered: true }
    examples: { same: { vpc_id: id-1, priority: 10 }, different: { priority: 20 } }

  - id: aws-route53-resolver-rule-in-use
    kind: in-use
    fact: A resolver rule cannot be deleted while it is associated with a VPC.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53resolver-2018-04-01/DeleteResolverRule
    place: global
    target: { type: aws_route53_resolver_rule, key: id }
    referrers:
      - { type: aws_route53_resolver_rule_association, key: resolver_rule_id, recreatable: true }
    examples: { target: {}, referrer: { resolver_rule_id: =target.id } }

  - id: aws-route53-resolver-endpoint-in-use
    kind: in-use
    fact: An outbound endpoint cannot be deleted while a resolver rule uses it.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53resolver-2018-04-01/DeleteResolverEndpoint
    place: global
    target: { type: aws_route53_resolver_endpoint, key: id }
    referrers:
      - { type: aws_route53_resolver_rule, key: resolver_endpoint_id }
    examples: { target: {}, referrer: { resolver_endpoint_id: =target.id } }

  - id: aws-route53-resolver-firewall-domain-list-in-use
    kind: in-use
    fact: A domain list cannot be deleted while a DNS Firewall rule uses it.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53resolver-2018-04-01/DeleteFirewallDomainList
    place: global
    target: { type: aws_route53_resolver_firewall_domain_list, key: id }
    referrers:
      - { type: aws_route53_resolver_firewall_rule, key: firewall_domain_list_id, recreatable: true }
    examples: { target: {}, referrer: { firewall_domain_list_id: =target.id } }

  - id: aws-route53-key-signing-key-first
    kind: missing
    fact: Signing can be turned on only for a zone with an active key-signing key.
    error: KeySigningKeyWithActiveStatusNotFound
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/EnableHostedZoneDNSSEC
    place: global
    any: true
    target: { type: aws_route53_key_signing_key, key: hosted_zone_id }
    referrers:
      - { type: aws_route53_hosted_zone_dnssec, key: hosted_zone_id }
    examples: { target: { hosted_zone_id: one }, referrer: { hosted_zone_id: =target.hosted_zone_id } }
