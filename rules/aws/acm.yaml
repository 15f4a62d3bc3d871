version: 1
rules:
  - id: aws-acm-certificate-in-use
    kind: in-use
    fact: A certificate cannot be deleted while another service uses it.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/DeleteCertificate
    place: global
    target: { type: aws_acm_certificate, key: { from: [arn, id] } }
    referrers:
      - { type: [aws_lb_listener, aws_lb_listener_certificate], key: certificate_arn, recreatable: true }
      - type: [aws_cloudfront_distribution, aws_cloudfront_multitenant_distribution]
        key: viewer_certificate.acm_certificate_arn
      - { type: aws_elb, key: listener.ssl_certificate_id }
      - type: aws_api_gateway_domain_name
        key: { from: [certificate_arn, regional_certificate_arn, ownership_verification_certificate_arn] }
      - type: aws_apigatewayv2_domain_name
        key:
          from:
            - domain_name_configuration.certificate_arn
            - domain_name_configuration.ownership_verification_certificate_arn
      - { type: [aws_appsync_domain_name, aws_cognito_user_pool_domain, aws_vpclattice_service], key: certificate_arn }
      - type: aws_ec2_client_vpn_endpoint
        key: { from: [server_certificate_arn, authentication_options.root_certificate_chain_arn] }
      - type: [aws_opensearch_domain, aws_elasticsearch_domain]
        key: domain_endpoint_options.custom_endpoint_certificate_arn
      - type: [aws_appmesh_virtual_node, aws_appmesh_virtual_gateway]
        key: spec.listener.tls.certificate.acm.certificate_arn
      - { type: aws_amplify_domain_association, key: certificate_settings.custom_certificate_arn }
      - { type: aws_iot_domain_configuration, key: server_certificate_arns }
      - { type: aws_verifiedaccess_endpoint, key: domain_certificate_arn }
      - { type: aws_redshiftserverless_custom_domain_association, key: custom_domain_certificate_arn }
      - { type: aws_transfer_server, key: certificate }
    examples: { target: {}, referrer: { certificate_arn: =target.arn } }

  - id: aws-acmpca-policy
    kind: clobber
    fact: 'A private certificate authority has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/acm-pca-2017-08-22/PutPolicy
    place: global
    type: aws_acmpca_policy
    key: resource_arn
    examples: { same: { resource_arn: arn-1 }, different: { resource_arn: arn-2 } }

  - id: aws-acmpca-permission
    kind: unique
    fact: A principal has one permission on a private certificate authority.
    error: PermissionAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/acm-pca-2017-08-22/CreatePermission
    place: global
    type: aws_acmpca_permission
    key: [certificate_authority_arn, principal]
    recreatable: true
    examples: { same: { certificate_authority_arn: arn-1, principal: web }, different: { principal: api } }

  - id: aws-acm-validation-first
    kind: missing
    fact: A certificate can be served only once it is issued, which its validation waits for.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/apigateway/domainname/
    place: global
    every: true
    target: { type: aws_acm_certificate_validation, key: certificate_arn }
    referrers:
      - { type: [aws_lb_listener, aws_lb_listener_certificate, aws_cognito_user_pool_domain], key: certificate_arn }
      - { type: aws_api_gateway_domain_name, key: { from: [certificate_arn, regional_certificate_arn] } }
      - { type: aws_apigatewayv2_domain_name, key: domain_name_configuration.certificate_arn }
      - { type: aws_cloudfront_distribution, key: viewer_certificate.acm_certificate_arn }
    examples: { target: { certificate_arn: one }, referrer: { certificate_arn: =target.certificate_arn } }
