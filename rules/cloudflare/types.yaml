version: 1
types:
  - holds: data
    type:
      [cloudflare_zone, cloudflare_r2_bucket, cloudflare_d1_database, cloudflare_workers_kv_namespace, cloudflare_queue]

  - holds: keys
    type:
      [
        cloudflare_api_token,
        cloudflare_account_token,
        cloudflare_zero_trust_tunnel_cloudflared,
        cloudflare_tunnel,
        cloudflare_zero_trust_access_service_token,
        cloudflare_access_service_token,
      ]

  - { type: cloudflare_dns_record, same_as: cloudflare_record, import_id_from_old: { template: '{zone_id}/{id}' } }
  - {
      type: cloudflare_workers_route,
      same_as: cloudflare_worker_route,
      import_id_from_old: { template: '{zone_id}/{id}' },
    }
  - {
      type: cloudflare_zero_trust_tunnel_cloudflared,
      same_as: cloudflare_tunnel,
      import_id_from_old: { template: '{account_id}/{id}' },
    }
  - {
      type: cloudflare_zero_trust_list,
      same_as: cloudflare_teams_list,
      import_id_from_old: { template: '{account_id}/{id}' },
    }
  - {
      type: cloudflare_zero_trust_gateway_policy,
      same_as: cloudflare_teams_rule,
      import_id_from_old: { template: '{account_id}/{id}' },
    }
  - { type: cloudflare_workers_script, same_as: cloudflare_worker_script }

  - type: cloudflare_workers_script
    import_id: { template: [{ from: account_id }, /, { from: [script_name, name], first: true }] }
