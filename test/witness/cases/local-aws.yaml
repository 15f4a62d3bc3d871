define:
  - &balancer { name: CASE, internal: true, subnets: [subnet-a, subnet-b] }
  - &group { name: CASE, port: 80, protocol: HTTP, vpc_id: vpc-local }
  - &listener
    load_balancer_arn: '${aws_lb.a.arn}'
    port: 80
    protocol: HTTP
    default_action: { type: forward, target_group_arn: '${aws_lb_target_group.app.arn}' }
  - &mesh '${aws_appmesh_mesh.main.name}'
  - &route { name: app, mesh_name: *mesh, virtual_router_name: '${aws_appmesh_virtual_router.app.name}' }
cases:
  - rule: aws-lb-target-group-one-load-balancer
    keep: { aws_lb.a: *balancer, aws_lb.b: { <<: *balancer, name: CASE-b }, aws_lb_target_group.app: *group }
    rename: { aws_lb_listener: *listener }
    changed: { load_balancer_arn: '${aws_lb.b.arn}' }
  - rule: aws-lb-target-group-in-use
    keep: { aws_lb.a: *balancer, aws_lb_target_group.next: { <<: *group, name: CASE-next } }
    before: { aws_lb_target_group.app: *group, aws_lb_listener.http: *listener }
    after:
      aws_lb_listener.http: { <<: *listener, default_action: { type: forward, target_group_arn: '${aws_lb_target_group.next.arn}' } }
  - rule: aws-wafv2-web-acl-association
    keep:
      aws_lb.a: *balancer
      aws_wafv2_web_acl.main:
        name: CASE
        scope: REGIONAL
        default_action: { allow: {} }
        visibility_config: { cloudwatch_metrics_enabled: false, metric_name: CASE, sampled_requests_enabled: false }
    rename: { aws_wafv2_web_acl_association: { resource_arn: '${aws_lb.a.arn}', web_acl_arn: '${aws_wafv2_web_acl.main.arn}' } }
  - rule: aws-appmesh-virtual-node-in-use
    keep:
      aws_appmesh_mesh.main: { name: CASE }
      aws_appmesh_virtual_router.app: { name: app, mesh_name: *mesh, spec: { listener: { port_mapping: { port: 80, protocol: tcp } } } }
      aws_appmesh_virtual_node.green: { name: CASE-green, mesh_name: *mesh, spec: {} }
    before:
      aws_appmesh_virtual_node.blue: { name: CASE-blue, mesh_name: *mesh, spec: {} }
      aws_appmesh_route.app:
        <<: *route
        spec: { tcp_route: { action: { weighted_target: { virtual_node: '${aws_appmesh_virtual_node.blue.name}', weight: 1 } } } }
    after:
      aws_appmesh_route.app:
        <<: *route
        spec: { tcp_route: { action: { weighted_target: { virtual_node: '${aws_appmesh_virtual_node.green.name}', weight: 1 } } } }
  - { rule: aws-lb-name, rename: { aws_lb: *balancer }, changed: { internal: false }, says: ELBv2 Load Balancer (…) already exists, by_provider: true }
  - { rule: aws-lb-target-group-name, rename: { aws_lb_target_group: *group }, changed: { port: 8080 }, says: ELBv2 Target Group (…) already exists, by_provider: true }
  - rule: aws-lb-listener-port
    keep: { aws_lb.a: *balancer, aws_lb_target_group.app: *group }
    rename: { aws_lb_listener: *listener }
    changed: { default_action: &refuse { type: fixed-response, fixed_response: { content_type: text/plain, status_code: '403' } } }
  - rule: aws-lb-listener-rule-priority
    keep: { aws_lb.a: *balancer, aws_lb_target_group.app: *group, aws_lb_listener.http: *listener }
    rename:
      aws_lb_listener_rule:
        { listener_arn: '${aws_lb_listener.http.arn}', priority: 10, action: *refuse, condition: { path_pattern: { values: [/a] } } }
    changed: { condition: { path_pattern: { values: [/b] } } }
