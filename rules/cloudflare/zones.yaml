version: 1
rules:
  - id: cloudflare-list-name
    kind: unique
    fact: A list's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/list
    type: cloudflare_list
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-custom-hostname
    kind: unique
    fact: A zone has one custom hostname of a name.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/custom_hostname
    type: cloudflare_custom_hostname
    scope: zone_id
    key: { from: hostname, form: dns }
    examples: { same: { zone_id: main, hostname: one }, different: { hostname: two } }

  - id: cloudflare-load-balancer-name
    kind: unique
    fact: A hostname has one load balancer.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/load_balancer
    type: cloudflare_load_balancer
    scope: zone_id
    key: { from: name, form: dns }
    examples: { same: { zone_id: main, name: one }, different: { name: two } }

  - id: cloudflare-load-balancer-pool-name
    kind: unique
    fact: A pool's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/load_balancer_pool
    type: cloudflare_load_balancer_pool
    scope: account_id
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-healthcheck-name
    kind: unique
    fact: A health check's name is unique in its zone.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/healthcheck
    type: cloudflare_healthcheck
    scope: zone_id
    key: name
    examples: { same: { zone_id: main, name: one }, different: { name: two } }

  - id: cloudflare-page-rule-target
    kind: unique
    fact: A zone has one page rule for a URL pattern.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/page_rule
    type: cloudflare_page_rule
    scope: zone_id
    key: target
    names: false
    examples: { same: { zone_id: main, target: one }, different: { target: two } }

  - id: cloudflare-waiting-room-route
    kind: unique
    fact: A host and a path have one waiting room.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/waiting_room
    type: cloudflare_waiting_room
    scope: zone_id
    key: [{ from: host, ignore_case: true }, { from: path, default: / }]
    names: false
    examples: { same: { zone_id: main, host: one, path: one }, different: { path: two } }

  - id: cloudflare-access-rule
    kind: unique
    fact: A zone or an account has one IP access rule for an address, range, country or network.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/access_rule
    type: cloudflare_access_rule
    scope: { from: [zone_id, account_id], first: true }
    key: [configuration.target, configuration.value]
    examples:
      same: { zone_id: main, configuration: [{ target: one, value: one }] }
      different: { configuration: [{ target: one, value: two }] }

  - id: cloudflare-email-routing-address
    kind: unique
    fact: An account has a destination address once.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/email_routing_address
    type: cloudflare_email_routing_address
    scope: account_id
    key: { from: email, ignore_case: true }
    examples: { same: { account_id: main, email: one }, different: { email: two } }

  - id: cloudflare-regional-hostname
    kind: unique
    fact: A hostname has one region.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/regional_hostname
    type: cloudflare_regional_hostname
    scope: zone_id
    key: { from: hostname, form: dns }
    examples: { same: { zone_id: main, hostname: one }, different: { hostname: two } }

  - id: cloudflare-ruleset-phase
    kind: unique
    fact: A zone or an account has one entry point ruleset for a phase.
    source: https://developers.cloudflare.com/ruleset-engine/about/rulesets/
    type: cloudflare_ruleset
    scope: { from: [zone_id, account_id], first: true }
    key: phase
    when: { kind: [zone, root] }
    examples: { same: { zone_id: main, kind: zone, phase: one }, different: { phase: two } }

  - id: cloudflare-filter-expression
    kind: unique
    fact: A zone has one filter for an expression.
    error: config duplicates an already existing config
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/filter
    type: cloudflare_filter
    scope: zone_id
    key: expression
    names: false
    examples: { same: { zone_id: main, expression: one }, different: { expression: two } }

  - id: cloudflare-pool-in-use
    kind: in-use
    fact: A pool cannot be deleted while a load balancer uses it.
    source: https://developers.cloudflare.com/load-balancing/pools/create-pool/
    target: { type: cloudflare_load_balancer_pool, key: id }
    referrers:
      - {
          type: cloudflare_load_balancer,
          key:
            {
              from:
                [
                  default_pool_ids,
                  fallback_pool_id,
                  default_pools,
                  fallback_pool,
                  region_pools.**,
                  pop_pools.**,
                  country_pools.**,
                ],
            },
        }
    examples: { target: { name: one }, referrer: { default_pool_ids: =target.id } }

  - id: cloudflare-monitor-in-use
    kind: in-use
    fact: A monitor cannot be deleted while a pool uses it.
    source: https://developers.cloudflare.com/load-balancing/monitors/create-monitor/
    target: { type: cloudflare_load_balancer_monitor, key: id }
    referrers:
      - { type: cloudflare_load_balancer_pool, key: monitor }
    examples: { target: { name: one }, referrer: { monitor: =target.id } }

  - id: cloudflare-list-in-use
    kind: in-use
    fact: A list cannot be deleted while a rule uses it.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/list
    target: { type: cloudflare_list, key: name }
    referrers:
      - { type: cloudflare_ruleset, key: { from: rules.expression, pattern: '\$([a-z0-9_]+)' } }
      - { type: cloudflare_ruleset, key: rules.action_parameters.from_list.name }
    examples:
      fires:
        cloudflare_list.a: { delete: { name: office } }
        cloudflare_ruleset.a:
          { update: { rules: [{ expression: ip.src in $office }] }, set: { rules: [{ expression: 'true' }] } }
      quiet:
        cloudflare_list.a: { delete: { name: office } }
        cloudflare_ruleset.a: { keep: { rules: [{ expression: ip.src in $partners }] } }

  - id: cloudflare-zone-settings
    kind: clobber
    fact: A zone has one set of settings, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/4.52.0/docs/resources/zone_settings_override
    type: cloudflare_zone_settings_override
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-dnssec
    kind: clobber
    fact: A zone has one DNSSEC setting, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zone_dnssec
    type: cloudflare_zone_dnssec
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-fallback-origin
    kind: clobber
    fact: A zone has one fallback origin, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/custom_hostname_fallback_origin
    type: cloudflare_custom_hostname_fallback_origin
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-tiered-cache
    kind: clobber
    fact: A zone has one tiered cache setting, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/tiered_cache
    type: cloudflare_tiered_cache
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-cache-variants
    kind: clobber
    fact: A zone has one set of cache variants, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zone_cache_variants
    type: cloudflare_zone_cache_variants
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-managed-transforms
    kind: clobber
    fact: A zone has one set of managed transforms, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/managed_transforms
    type: [cloudflare_managed_transforms, cloudflare_managed_headers]
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-url-normalization
    kind: clobber
    fact: A zone has one URL normalization setting, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/url_normalization_settings
    type: cloudflare_url_normalization_settings
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-zone-hold
    kind: clobber
    fact: A zone has one hold, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zone_hold
    type: cloudflare_zone_hold
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-email-routing
    kind: clobber
    fact: A zone has one email routing switch, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/email_routing_settings
    type: cloudflare_email_routing_settings
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }

  - id: cloudflare-snippet-rules
    kind: clobber
    fact: A zone has one list of snippet rules, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/snippet_rules
    type: cloudflare_snippet_rules
    key: zone_id
    examples: { same: { zone_id: one }, different: { zone_id: two } }
