version: 1
rules:
  - id: aws-networkfirewall-firewall-name
    kind: unique
    fact: The name of a firewall is unique in its account and region.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/CreateFirewall
    type: aws_networkfirewall_firewall
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-networkfirewall-firewall-policy-name
    kind: unique
    fact: The name of a firewall policy is unique in its account and region.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/CreateFirewallPolicy
    type: aws_networkfirewall_firewall_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-networkfirewall-rule-group-name
    kind: unique
    fact: The name of a rule group is unique in its type, account and region.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/CreateRuleGroup
    type: aws_networkfirewall_rule_group
    scope: type
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { type: web, name: web }, different: { name: api } }

  - id: aws-networkfirewall-rule-group-in-use
    kind: in-use
    fact: A rule group cannot be deleted while a firewall policy refers to it.
    error: InvalidOperationException
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/DeleteRuleGroup
    place: global
    target: { type: aws_networkfirewall_rule_group, key: { from: [arn, id] } }
    referrers:
      - type: aws_networkfirewall_firewall_policy
        key:
          from:
            - firewall_policy.stateful_rule_group_reference.resource_arn
            - firewall_policy.stateless_rule_group_reference.resource_arn
    examples:
      target: {}
      referrer: { firewall_policy: [{ stateful_rule_group_reference: [{ resource_arn: =target.arn }] }] }

  - id: aws-networkfirewall-firewall-policy-in-use
    kind: in-use
    fact: A firewall policy cannot be deleted while a firewall uses it.
    error: InvalidOperationException
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/DeleteFirewallPolicy
    place: global
    target: { type: aws_networkfirewall_firewall_policy, key: { from: [arn, id] } }
    referrers:
      - { type: aws_networkfirewall_firewall, key: firewall_policy_arn }
    examples: { target: {}, referrer: { firewall_policy_arn: =target.arn } }

  - id: aws-networkfirewall-logging-configuration
    kind: clobber
    fact: 'A firewall has one logging configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/UpdateLoggingConfiguration
    place: global
    type: aws_networkfirewall_logging_configuration
    key: firewall_arn
    examples: { same: { firewall_arn: arn-1 }, different: { firewall_arn: arn-2 } }
