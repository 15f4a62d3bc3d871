# An object needs another under the same parent, and names only the parent.
version: 1
define:
  to-vpc: &to-vpc { type: aws_subnet, key: id, read: vpc_id }
defaults: { kind: missing }
rules:
  - id: aws-api-gateway-deployment-methods
    every: true
    fact: A deployment needs a method in its API, and an integration for each method.
    error: The REST API doesn't contain any methods
    source: https://github.com/getmoto/moto/issues/9466
    place: global
    target: { type: [aws_api_gateway_method, aws_api_gateway_integration], key: rest_api_id }
    referrers: { type: aws_api_gateway_deployment, key: rest_api_id }
    examples:
      fires:
        aws_api_gateway_rest_api.a: { create: {} }
        aws_api_gateway_integration.a: { create: { rest_api_id: =aws_api_gateway_rest_api.a.id } }
        aws_api_gateway_deployment.a: { create: { rest_api_id: =aws_api_gateway_rest_api.a.id } }
      quiet:
        aws_api_gateway_rest_api.a: { create: {} }
        aws_api_gateway_integration.a: { create: { rest_api_id: =aws_api_gateway_rest_api.a.id } }
        aws_api_gateway_deployment.a: { create: { rest_api_id: a1b2c3 } }

  # The account may have had a role before the program took the setting over.
  - id: aws-api-gateway-logging-role
    every: true
    certainty: possible
    fact: A stage can log only once the account has given API Gateway a role for that.
    error: CloudWatch Logs role ARN must be set in account settings
    source: https://github.com/aws-samples/serverless-patterns/issues/620
    target: { type: aws_api_gateway_account, when: { cloudwatch_role_arn: { not: '' } } }
    referrers:
      - { type: aws_api_gateway_stage, when: { access_log_settings.destination_arn: { not: '' } } }
      - { type: aws_api_gateway_method_settings, when: { settings.logging_level: [ERROR, INFO] } }
    examples:
      fires:
        aws_api_gateway_account.a: { create: { cloudwatch_role_arn: role } }
        aws_api_gateway_stage.a: { create: { access_log_settings: [{ destination_arn: logs }] } }
      quiet:
        aws_api_gateway_account.a: { create: { cloudwatch_role_arn: role } }
        aws_api_gateway_stage.a: { create: {} }

  # The gateway is usually attached before a subnet is ready, so most such plans work.
  - id: aws-internet-gateway-first
    every: true
    certainty: possible
    fact: What has a public address needs an internet gateway on its VPC.
    error: internet gateway
    source: https://github.com/kinvolk/lokomotive/issues/389
    place: global
    target: { type: [aws_internet_gateway, aws_internet_gateway_attachment], key: vpc_id }
    referrers:
      - { type: [aws_lb, aws_elb], when: { internal: { not: true } }, key: { from: subnets, via: *to-vpc } }
      - type: aws_eip
        key: { from: network_interface, via: [{ type: aws_network_interface, key: id, read: subnet_id }, *to-vpc] }
    examples:
      fires:
        aws_internet_gateway.a: { create: { vpc_id: vpc-1 } }
        aws_subnet.a: { keep: { id: subnet-1, vpc_id: vpc-1 } }
        aws_lb.a: { create: { subnets: [subnet-1] } }
      quiet:
        aws_internet_gateway.a: { create: { vpc_id: vpc-1 } }
        aws_subnet.a: { keep: { id: subnet-1, vpc_id: vpc-1 } }
        aws_lb.a: { create: { subnets: [subnet-1], internal: true } }
