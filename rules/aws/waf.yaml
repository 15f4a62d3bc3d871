version: 1
rules:
  - id: aws-wafv2-web-acl-association
    kind: clobber
    fact: 'A resource has one web ACL: a new association overwrites the last, and a delete removes whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/AssociateWebACL
    place: global
    evidence: stand-in
    type: aws_wafv2_web_acl_association
    key: resource_arn
    recreatable: true
    continuous: true
    overwrites: [web_acl_arn]
    examples: { same: { resource_arn: arn-1 }, different: { resource_arn: arn-2 } }

  - id: aws-wafv2-web-acl-name
    kind: unique
    fact: The name of a web ACL is unique in its scope, account and region.
    error: WAFDuplicateItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CreateWebACL
    type: aws_wafv2_web_acl
    scope: scope
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { scope: web, name: web }, different: { name: api } }

  - id: aws-wafv2-ip-set-name
    kind: unique
    fact: The name of an IP set is unique in its scope, account and region.
    error: WAFDuplicateItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CreateIPSet
    type: aws_wafv2_ip_set
    scope: scope
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { scope: web, name: web }, different: { name: api } }

  - id: aws-wafv2-rule-group-name
    kind: unique
    fact: The name of a rule group is unique in its scope, account and region.
    error: WAFDuplicateItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CreateRuleGroup
    type: aws_wafv2_rule_group
    scope: scope
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { scope: web, name: web }, different: { name: api } }

  - id: aws-wafv2-regex-pattern-set-name
    kind: unique
    fact: The name of a regex pattern set is unique in its scope, account and region.
    error: WAFDuplicateItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/CreateRegexPatternSet
    type: aws_wafv2_regex_pattern_set
    scope: scope
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { scope: web, name: web }, different: { name: api } }

  - id: aws-wafv2-ip-set-in-use
    kind: in-use
    fact: An IP set cannot be deleted while a rule refers to it.
    error: WAFAssociatedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/DeleteIPSet
    place: global
    target: { type: aws_wafv2_ip_set, key: arn }
    referrers:
      - { type: aws_wafv2_web_acl, key: rule.**.ip_set_reference_statement.arn, mirror: true }
      - { type: aws_wafv2_rule_group, key: rule.**.ip_set_reference_statement.arn }
      - { type: aws_wafv2_web_acl_rule, key: statement.**.ip_set_reference_statement.arn }
    examples:
      target: { name: web }
      referrer: { rule: [{ statement: [{ ip_set_reference_statement: [{ arn: =target.arn }] }] }] }

  - id: aws-wafv2-regex-pattern-set-in-use
    kind: in-use
    fact: A regex pattern set cannot be deleted while a rule refers to it.
    error: WAFAssociatedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/DeleteRegexPatternSet
    place: global
    target: { type: aws_wafv2_regex_pattern_set, key: arn }
    referrers:
      - { type: aws_wafv2_web_acl, key: rule.**.regex_pattern_set_reference_statement.arn, mirror: true }
      - { type: aws_wafv2_rule_group, key: rule.**.regex_pattern_set_reference_statement.arn }
      - { type: aws_wafv2_web_acl_rule, key: statement.**.regex_pattern_set_reference_statement.arn }
    examples:
      target: { name: web }
      referrer: { rule: [{ statement: [{ regex_pattern_set_reference_statement: [{ arn: =target.arn }] }] }] }

  - id: aws-wafv2-rule-group-in-use
    kind: in-use
    fact: A rule group cannot be deleted while a rule refers to it.
    error: WAFAssociatedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/DeleteRuleGroup
    place: global
    target: { type: aws_wafv2_rule_group, key: arn }
    referrers:
      - { type: aws_wafv2_web_acl, key: rule.statement.rule_group_reference_statement.arn, mirror: true }
      - { type: aws_wafv2_web_acl_rule, key: statement.rule_group_reference_statement.arn }
      - { type: aws_wafv2_web_acl_rule_group_association, key: rule_group_reference.arn }
    examples:
      target: { name: web }
      referrer: { rule: [{ statement: [{ rule_group_reference_statement: [{ arn: =target.arn }] }] }] }

  - id: aws-wafv2-web-acl-in-use
    kind: in-use
    fact: A web ACL cannot be deleted while a resource is associated with it.
    error: WAFAssociatedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/DeleteWebACL
    place: global
    target: { type: aws_wafv2_web_acl, key: arn }
    referrers:
      - { type: aws_wafv2_web_acl_association, key: web_acl_arn }
      - { type: aws_cloudfront_distribution, key: web_acl_id }
    examples: { target: {}, referrer: { web_acl_arn: =target.arn } }

  - id: aws-wafv2-web-acl-logging-configuration
    kind: clobber
    fact: 'A web ACL has one logging configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/PutLoggingConfiguration
    place: global
    type: aws_wafv2_web_acl_logging_configuration
    key: resource_arn
    examples: { same: { resource_arn: arn-1 }, different: { resource_arn: arn-2 } }

  - id: aws-wafv2-web-acl-rule-priority
    kind: unique
    fact: Two rules of one web ACL cannot have the same priority.
    error: WAFInvalidParameterException
    source: https://docs.aws.amazon.com/goto/WebAPI/wafv2-2019-07-29/UpdateWebACL
    place: global
    holders:
      - { type: aws_wafv2_web_acl_rule, scope: web_acl_arn, key: priority }
      - { type: aws_wafv2_web_acl_rule_group_association, scope: web_acl_arn, key: priority }
    spare: { attribute: priority, min: 0, max: 2147483647, ordered: true }
    examples: { same: { web_acl_arn: arn-1, priority: 10 }, different: { priority: 20 } }

  - id: aws-wafregional-web-acl-association
    kind: clobber
    fact: 'A resource has one classic web ACL: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/waf-regional-2016-11-28/AssociateWebACL
    place: global
    type: aws_wafregional_web_acl_association
    key: resource_arn
    recreatable: true
    continuous: true
    overwrites: [web_acl_id]
    examples: { same: { resource_arn: arn-1 }, different: { resource_arn: arn-2 } }

  - id: aws-waf-condition-in-use
    kind: in-use
    fact: A classic WAF condition cannot be deleted while a rule uses it.
    error: WAFReferencedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/waf-2015-08-24/DeleteIPSet
    place: global
    target:
      type:
        - aws_waf_ipset
        - aws_waf_byte_match_set
        - aws_waf_geo_match_set
        - aws_waf_regex_match_set
        - aws_waf_size_constraint_set
        - aws_waf_sql_injection_match_set
        - aws_waf_xss_match_set
      key: id
    referrers:
      - { type: [aws_waf_rule, aws_waf_rate_based_rule], key: predicates.data_id }
    examples: { target: {}, referrer: { predicates: [{ data_id: =target.id }] } }

  - id: aws-waf-rule-in-use
    kind: in-use
    fact: A classic WAF rule cannot be deleted while a web ACL or a rule group uses it.
    error: WAFReferencedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/waf-2015-08-24/DeleteRule
    place: global
    target: { type: [aws_waf_rule, aws_waf_rate_based_rule, aws_waf_rule_group], key: id }
    referrers:
      - { type: aws_waf_web_acl, key: rules.rule_id }
      - { type: aws_waf_rule_group, key: activated_rule.rule_id }
    examples: { target: {}, referrer: { rules: [{ rule_id: =target.id }] } }

  - id: aws-wafregional-condition-in-use
    kind: in-use
    fact: A classic WAF condition cannot be deleted while a rule uses it.
    error: WAFReferencedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/waf-regional-2016-11-28/DeleteIPSet
    place: global
    target:
      type:
        - aws_wafregional_ipset
        - aws_wafregional_byte_match_set
        - aws_wafregional_geo_match_set
        - aws_wafregional_regex_match_set
        - aws_wafregional_size_constraint_set
        - aws_wafregional_sql_injection_match_set
        - aws_wafregional_xss_match_set
      key: id
    referrers:
      - { type: [aws_wafregional_rule, aws_wafregional_rate_based_rule], key: predicate.data_id }
    examples: { target: {}, referrer: { predicate: [{ data_id: =target.id }] } }

  - id: aws-wafregional-rule-in-use
    kind: in-use
    fact: A classic WAF rule cannot be deleted while a web ACL or a rule group uses it.
    error: WAFReferencedItemException
    source: https://docs.aws.amazon.com/goto/WebAPI/waf-regional-2016-11-28/DeleteRule
    place: global
    target: { type: [aws_wafregional_rule, aws_wafregional_rate_based_rule, aws_wafregional_rule_group], key: id }
    referrers:
      - { type: aws_wafregional_web_acl, key: rule.rule_id }
      - { type: aws_wafregional_rule_group, key: activated_rule.rule_id }
    examples: { target: {}, referrer: { rule: [{ rule_id: =target.id }] } }

  - id: aws-shield-protection
    kind: unique
    fact: A resource has one Shield protection.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/shield-2016-06-02/CreateProtection
    place: global
    type: aws_shield_protection
    key: resource_arn
    examples: { same: { resource_arn: arn-1 }, different: { resource_arn: arn-2 } }
