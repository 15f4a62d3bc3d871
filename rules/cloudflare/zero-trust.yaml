version: 1
rules:
  - id: cloudflare-tunnel-name
    kind: unique
    fact: A tunnel's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_tunnel_cloudflared
    type: [cloudflare_zero_trust_tunnel_cloudflared, cloudflare_tunnel]
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-tunnel-route
    kind: unique
    fact: A virtual network has one route for an IP range.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_tunnel_cloudflared_route
    type: [cloudflare_zero_trust_tunnel_cloudflared_route, cloudflare_zero_trust_tunnel_route, cloudflare_tunnel_route]
    scope: [account_id, virtual_network_id]
    key: network
    examples: { same: { account_id: main, virtual_network_id: main, network: one }, different: { network: two } }

  - id: cloudflare-virtual-network-name
    kind: unique
    fact: A virtual network's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_tunnel_cloudflared_virtual_network
    type:
      [
        cloudflare_zero_trust_tunnel_cloudflared_virtual_network,
        cloudflare_zero_trust_tunnel_virtual_network,
        cloudflare_tunnel_virtual_network,
      ]
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-access-application-domain
    kind: unique
    fact: A domain and path have one Access application.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_access_application
    type: [cloudflare_zero_trust_access_application, cloudflare_access_application]
    scope: { from: [zone_id, account_id], first: true }
    key: { from: domain, ignore_case: true }
    when: { type: ['', self_hosted, ssh, vnc] }
    names: false
    examples: { same: { zone_id: main, domain: one }, different: { domain: two } }

  - id: cloudflare-gateway-list-name
    kind: unique
    fact: A Gateway list's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_list
    type: [cloudflare_zero_trust_list, cloudflare_teams_list]
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-gateway-policy-name
    kind: unique
    fact: A Gateway policy's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zero_trust_gateway_policy
    type: [cloudflare_zero_trust_gateway_policy, cloudflare_teams_rule]
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-access-policy-precedence
    kind: unique
    fact: The policies of an Access application have distinct precedences.
    error: policy precedences must be unique
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/4.52.0/docs/resources/access_policy
    type: [cloudflare_access_policy, cloudflare_zero_trust_access_policy]
    key: [application_id, precedence]
    spare: { attribute: precedence, min: 1, max: 1000, ordered: true }
    examples: { same: { application_id: main, precedence: 1 }, different: { precedence: 2 } }

  - id: cloudflare-access-policy-in-use
    kind: in-use
    fact: A reusable Access policy cannot be deleted while an application uses it.
    error: policy is being used by at least one app
    source: https://developers.cloudflare.com/cloudflare-one/policies/access/policy-management/
    target: { type: [cloudflare_zero_trust_access_policy, cloudflare_access_policy], key: id }
    referrers:
      - {
          type: [cloudflare_zero_trust_access_application, cloudflare_access_application],
          key: { from: [policies, policies.id] },
        }
    examples: { target: { name: one }, referrer: { policies: =target.id } }
