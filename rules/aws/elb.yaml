version: 1
rules:
  - id: aws-lb-listener-rule-priority
    kind: unique
    fact: Two rules of one listener cannot have the same priority.
    error: PriorityInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/CreateRule
    place: global
    evidence: stand-in
    type: aws_lb_listener_rule
    scope: listener_arn
    key: priority
    recreatable: true
    spare:
      attribute: priority
      min: 1
      max: 50000
      ordered: true
      matchers: [condition.path_pattern.values, condition.host_header.values]
    examples:
      same: { listener_arn: web, priority: 10 }
      different: { listener_arn: api }
      fires:
        aws_lb_listener_rule.a: { update: { listener_arn: web, priority: 10 }, set: { priority: 20 } }
        aws_lb_listener_rule.b: { update: { listener_arn: web, priority: 20 }, set: { priority: 10 } }

  - id: aws-lb-target-group-one-load-balancer
    kind: exclusive
    fact: A target group serves one load balancer at a time.
    error: TargetGroupAssociationLimit
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/CreateListener
    place: global
    evidence: stand-in
    holders:
      - type: aws_lb_listener
        key: { from: [default_action.target_group_arn, default_action.forward.target_group.arn] }
        owner: { from: load_balancer_arn, pattern: '(?:loadbalancer|listener)/((?:app|net|gwy)/[^/]+/[^/]+)' }
        recreatable: true
      - type: aws_lb_listener_rule
        key: { from: [action.target_group_arn, action.forward.target_group.arn] }
        owner:
          from: listener_arn
          through: load_balancer_arn
          pattern: '(?:loadbalancer|listener)/((?:app|net|gwy)/[^/]+/[^/]+)'
        recreatable: true
    examples:
      fires:
        aws_lb_listener.old:
          delete:
            load_balancer_arn: 'arn:aws:elasticloadbalancing:eu-west-1:111111111111:loadbalancer/app/a/1'
            default_action: [{ target_group_arn: web }]
        aws_lb_listener.new:
          create:
            load_balancer_arn: 'arn:aws:elasticloadbalancing:eu-west-1:111111111111:loadbalancer/app/b/2'
            default_action: [{ target_group_arn: web }]
      quiet:
        aws_lb_listener.old:
          delete:
            load_balancer_arn: 'arn:aws:elasticloadbalancing:eu-west-1:111111111111:loadbalancer/app/a/1'
            default_action: [{ target_group_arn: web }]
        aws_lb_listener_rule.new:
          create:
            listener_arn: 'arn:aws:elasticloadbalancing:eu-west-1:111111111111:listener/app/a/1/9'
            action: [{ target_group_arn: web }]

  - id: aws-lb-name
    kind: unique
    fact: The name of a load balancer is unique in its account and region.
    error: DuplicateLoadBalancerName
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/CreateLoadBalancer
    evidence: stand-in
    type: aws_lb
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-lb-target-group-name
    kind: unique
    fact: The name of a target group is unique in its account and region.
    error: DuplicateTargetGroupName
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/CreateTargetGroup
    evidence: stand-in
    type: aws_lb_target_group
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-lb-listener-port
    kind: unique
    fact: A load balancer has one listener on a port.
    error: DuplicateListener
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/CreateListener
    place: global
    evidence: stand-in
    type: aws_lb_listener
    scope: load_balancer_arn
    key: port
    recreatable: true
    names: false
    examples: { same: { load_balancer_arn: arn-1, port: 10 }, different: { port: 20 } }

  - id: aws-lb-target-group-in-use
    kind: in-use
    fact: A target group cannot be deleted while a listener or a rule forwards to it.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/DeleteTargetGroup
    place: global
    evidence: stand-in
    target: { type: aws_lb_target_group, key: { from: [arn, id] }, recreatable: true }
    referrers:
      - type: aws_lb_listener
        key: { from: [default_action.target_group_arn, default_action.forward.target_group.arn] }
        recreatable: true
      - type: aws_lb_listener_rule
        key: { from: [action.target_group_arn, action.forward.target_group.arn] }
        recreatable: true
    examples: { target: {}, referrer: { default_action: [{ target_group_arn: =target.arn }] } }

  - id: aws-lb-target-group-attachment
    kind: clobber
    fact: Registering a target with a target group a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/RegisterTargets
    place: global
    type: aws_lb_target_group_attachment
    key: [target_group_arn, target_id, { from: port, default: '0' }, { from: availability_zone, default: '-' }]
    recreatable: true
    examples: { same: { target_group_arn: arn-1, target_id: id-1 }, different: { target_id: id-2 } }

  - id: aws-lb-listener-certificate
    kind: clobber
    fact: Adding a certificate to a listener a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/AddListenerCertificates
    place: global
    type: aws_lb_listener_certificate
    key: [listener_arn, certificate_arn]
    recreatable: true
    examples: { same: { listener_arn: arn-1, certificate_arn: arn-1 }, different: { certificate_arn: arn-2 } }

  - id: aws-lb-trust-store-name
    kind: unique
    fact: The name of a trust store is unique in its account and region.
    error: DuplicateTrustStoreName
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/CreateTrustStore
    type: aws_lb_trust_store
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-lb-trust-store-in-use
    kind: in-use
    fact: A trust store cannot be deleted while a listener uses it.
    error: TrustStoreInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/DeleteTrustStore
    place: global
    target: { type: aws_lb_trust_store, key: { from: [arn, id] } }
    referrers:
      - { type: aws_lb_listener, key: mutual_authentication.trust_store_arn, recreatable: true }
    examples: { target: {}, referrer: { mutual_authentication: [{ trust_store_arn: =target.arn }] } }

  - id: aws-elb-name
    kind: unique
    fact: The name of a classic load balancer is unique in its account and region.
    error: DuplicateLoadBalancerName
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancing-2012-06-01/CreateLoadBalancer
    type: aws_elb
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-elb-attachment
    kind: clobber
    fact: Registering an instance with a classic load balancer a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancing-2012-06-01/RegisterInstancesWithLoadBalancer
    holders:
      - type: aws_elb_attachment
        key: [elb, instance]
        recreatable: true
      - { type: aws_elb, inline: instances, key: [name, instances] }
    examples: { same: { elb: web, instance: web }, different: { instance: api } }

  - id: aws-load-balancer-policy-name
    kind: unique
    fact: The name of a policy is unique in its classic load balancer.
    error: DuplicatePolicyName
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancing-2012-06-01/CreateLoadBalancerPolicy
    holders:
      - { type: aws_load_balancer_policy, scope: load_balancer_name, key: policy_name }
      - type: [aws_lb_cookie_stickiness_policy, aws_app_cookie_stickiness_policy, aws_lb_ssl_negotiation_policy]
        scope: load_balancer
        key: name
    examples: { same: { load_balancer_name: web, policy_name: web }, different: { policy_name: api } }

  - id: aws-load-balancer-listener-policy
    kind: clobber
    fact: "A classic load balancer's listener has one list of policies: a create overwrites it, and a delete clears whichever is there."
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancing-2012-06-01/SetLoadBalancerPoliciesOfListener
    type: aws_load_balancer_listener_policy
    key: [load_balancer_name, load_balancer_port]
    examples: { same: { load_balancer_name: web, load_balancer_port: 10 }, different: { load_balancer_port: 20 } }

  - id: aws-load-balancer-backend-server-policy
    kind: clobber
    fact: "A classic load balancer's back-end port has one list of policies: a create overwrites it, and a delete clears whichever is there."
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancing-2012-06-01/SetLoadBalancerPoliciesForBackendServer
    type: aws_load_balancer_backend_server_policy
    key: [load_balancer_name, instance_port]
    examples: { same: { load_balancer_name: web, instance_port: 10 }, different: { instance_port: 20 } }

  - id: aws-elb-children
    kind: lost-child
    fact: Deleting a classic load balancer removes its policies and registrations.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancing-2012-06-01/DeleteLoadBalancer
    target: { type: aws_elb, key: name }
    referrers:
      - { type: aws_elb_attachment, key: elb }
      - type: [aws_load_balancer_policy, aws_load_balancer_listener_policy, aws_load_balancer_backend_server_policy]
        key: load_balancer_name
      - type:
          - aws_lb_cookie_stickiness_policy
          - aws_app_cookie_stickiness_policy
          - aws_lb_ssl_negotiation_policy
          - aws_proxy_protocol_policy
        key: load_balancer
    examples: { target: { name: web }, referrer: { elb: =target.name } }

  - id: aws-lb-listener-first
    kind: missing
    fact: ECS refuses a target group that no load balancer forwards to.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateService
    place: global
    any: true
    target:
      {
        type: aws_lb_listener,
        key: { from: [default_action.target_group_arn, default_action.forward.target_group.arn] },
      }
    referrers:
      - { type: [aws_ecs_service, aws_ecs_task_set], key: load_balancer.target_group_arn }
    examples:
      {
        target: { default_action: [{ target_group_arn: one }] },
        referrer: { load_balancer: [{ target_group_arn: =target.default_action.target_group_arn }] },
      }

  - id: aws-lb-listener-rule-first
    kind: missing
    fact: ECS refuses a target group that no load balancer forwards to.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateService
    place: global
    any: true
    target: { type: aws_lb_listener_rule, key: { from: [action.target_group_arn, action.forward.target_group.arn] } }
    referrers:
      - { type: [aws_ecs_service, aws_ecs_task_set], key: load_balancer.target_group_arn }
    examples:
      {
        target: { action: [{ target_group_arn: one }] },
        referrer: { load_balancer: [{ target_group_arn: =target.action.target_group_arn }] },
      }
