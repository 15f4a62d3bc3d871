version: 1
define:
  # A name may leave out its zone's, and "@" stands for the zone's own.
  - &name
    from: name
    form: dns
    pattern: '^(?!@$).+'
    default: .
    zone:
      - { type: cloudflare_zone, by: zone_id, key: id, read: { from: [name, zone], form: dns } }
      - type: cloudflare_record
        by: zone_id
        key: zone_id
        read: { template: '{name} {hostname}', form: dns, pattern: '^(\S+) \1\.(?<value>.+)$' }
rules:
  - id: cloudflare-dns-cname
    kind: unique
    fact: A name that has a CNAME record has no A or AAAA record, and no second CNAME.
    error: record with that host already exists
    source: https://developers.cloudflare.com/dns/manage-dns-records/troubleshooting/records-with-same-name/
    holders:
      - {
          type: [cloudflare_record, cloudflare_dns_record],
          scope: zone_id,
          key: *name,
          when: { type: [A, AAAA] },
          owner: { template: addresses },
        }
      - {
          type: [cloudflare_record, cloudflare_dns_record],
          scope: zone_id,
          key: *name,
          when: { type: CNAME },
          owner: { from: [content, value], first: true, ignore_case: true },
        }
    names: false
    examples:
      fires:
        cloudflare_record.a: { delete: { zone_id: main, name: www, type: A, content: 192.0.2.1 } }
        cloudflare_record.b: { create: { zone_id: main, name: www, type: CNAME, content: app.example.net } }
      quiet:
        [
          {
            cloudflare_record.a: { delete: { zone_id: main, name: www, type: A, content: 192.0.2.1 } },
            cloudflare_record.b: { create: { zone_id: main, name: www, type: A, content: 192.0.2.2 } },
          },
          {
            cloudflare_dns_record.a: { delete: { zone_id: main, name: www, type: TXT, content: v=spf1 } },
            cloudflare_dns_record.b: { create: { zone_id: main, name: www, type: CNAME, content: app.example.net } },
          },
        ]

  - id: cloudflare-dns-record
    kind: unique
    fact: A zone holds one record with a name, a type and a content.
    error: already exists
    source: https://developers.cloudflare.com/dns/manage-dns-records/troubleshooting/records-with-same-name/
    type: [cloudflare_record, cloudflare_dns_record]
    scope: zone_id
    key: [*name, type, { from: [content, value], first: true }, { from: priority, default: '0' }]
    when: { allow_overwrite: { not: 'true' } }
    examples:
      same: { zone_id: main, name: www, type: A, content: 192.0.2.1 }
      different: { content: 192.0.2.2 }

  - id: cloudflare-dns-record-overwrite
    kind: clobber
    fact: With allow_overwrite, a new record takes over an identical one, and deleting the old entry then removes it.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/4.52.0/docs/resources/record
    type: cloudflare_record
    scope: zone_id
    key: [*name, type, { from: [content, value], first: true }, { from: priority, default: '0' }]
    when: { allow_overwrite: 'true' }
    examples:
      same: { zone_id: main, name: www, type: A, content: 192.0.2.1, allow_overwrite: true }
      different: { content: 192.0.2.2 }

  - id: cloudflare-zone-name
    kind: unique
    fact: An account has one zone for a domain.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/zone
    type: cloudflare_zone
    scope: { from: [account_id, account.id], first: true }
    key: { from: [name, zone], first: true, form: dns }
    examples: { same: { account_id: main, name: one }, different: { name: two } }
