version: 1
define:
  domain: &domain { from: domain_name, through: domain_name }
rules:
  - id: aws-api-gateway-deployment-in-use
    kind: in-use
    fact: A deployment cannot be deleted while a stage points at it.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteDeployment
    place: global
    target: { type: aws_api_gateway_deployment, key: id }
    referrers:
      - { type: aws_api_gateway_stage, key: deployment_id }
    examples: { target: {}, referrer: { deployment_id: =target.id } }

  - id: aws-api-gateway-stage-name
    kind: unique
    fact: The name of a stage is unique in its API.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateStage
    place: global
    type: aws_api_gateway_stage
    scope: rest_api_id
    key: stage_name
    examples: { same: { rest_api_id: id-1, stage_name: web }, different: { stage_name: api } }

  - id: aws-api-gateway-resource
    kind: unique
    fact: A resource has one child with a path part.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateResource
    place: global
    type: aws_api_gateway_resource
    scope: rest_api_id
    key: [parent_id, path_part]
    examples: { same: { rest_api_id: id-1, parent_id: id-1, path_part: web }, different: { path_part: api } }

  - id: aws-api-gateway-method
    kind: unique
    fact: A resource has one method for an HTTP verb.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutMethod
    place: global
    type: aws_api_gateway_method
    scope: rest_api_id
    key: [resource_id, http_method]
    examples: { same: { rest_api_id: id-1, resource_id: id-1, http_method: web }, different: { http_method: api } }

  - id: aws-api-gateway-method-response
    kind: unique
    fact: A method has one response for a status code.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutMethodResponse
    place: global
    type: aws_api_gateway_method_response
    scope: rest_api_id
    key: [resource_id, http_method, status_code]
    recreatable: true
    examples:
      same: { rest_api_id: id-1, resource_id: id-1, http_method: web, status_code: web }
      different: { status_code: api }

  - id: aws-api-gateway-integration
    kind: clobber
    fact: 'A method has one integration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutIntegration
    place: global
    type: aws_api_gateway_integration
    scope: rest_api_id
    key: [resource_id, http_method]
    recreatable: true
    examples: { same: { rest_api_id: id-1, resource_id: id-1, http_method: web }, different: { http_method: api } }

  - id: aws-api-gateway-integration-response
    kind: clobber
    fact: 'An integration has one response for a status code: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutIntegrationResponse
    place: global
    type: aws_api_gateway_integration_response
    scope: rest_api_id
    key: [resource_id, http_method, status_code]
    recreatable: true
    examples:
      same: { rest_api_id: id-1, resource_id: id-1, http_method: web, status_code: web }
      different: { status_code: api }

  - id: aws-api-gateway-gateway-response
    kind: clobber
    fact: 'An API has one gateway response of each type: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutGatewayResponse
    place: global
    type: aws_api_gateway_gateway_response
    key: [rest_api_id, response_type]
    recreatable: true
    examples: { same: { rest_api_id: id-1, response_type: web }, different: { response_type: api } }

  - id: aws-api-gateway-method-settings
    kind: clobber
    fact: 'A stage has one group of settings for a method path: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/UpdateStage
    place: global
    type: aws_api_gateway_method_settings
    scope: rest_api_id
    key: [stage_name, method_path]
    recreatable: true
    examples: { same: { rest_api_id: id-1, stage_name: web, method_path: web }, different: { method_path: api } }

  - id: aws-api-gateway-rest-api-policy
    kind: clobber
    fact: 'An API has one resource policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/UpdateRestApi
    place: global
    type: aws_api_gateway_rest_api_policy
    key: rest_api_id
    examples: { same: { rest_api_id: id-1 }, different: { rest_api_id: id-2 } }

  - id: aws-api-gateway-account
    kind: clobber
    fact: 'A region of an account has one CloudWatch role for API Gateway: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/UpdateAccount
    type: aws_api_gateway_account
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-api-gateway-model-name
    kind: unique
    fact: The name of a model is unique in its API.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateModel
    place: global
    type: aws_api_gateway_model
    scope: rest_api_id
    key: name
    spare: { attribute: name, template: 'tmp{token}' }
    examples: { same: { rest_api_id: id-1, name: web }, different: { name: api } }

  - id: aws-api-gateway-authorizer-name
    kind: unique
    fact: The name of an authorizer is unique in its API.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateAuthorizer
    place: global
    type: aws_api_gateway_authorizer
    scope: rest_api_id
    key: name
    examples: { same: { rest_api_id: id-1, name: web }, different: { name: api } }

  - id: aws-api-gateway-usage-plan-key
    kind: unique
    fact: A key is added to a usage plan once.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateUsagePlanKey
    place: global
    type: aws_api_gateway_usage_plan_key
    key: [usage_plan_id, key_id]
    recreatable: true
    examples: { same: { usage_plan_id: id-1, key_id: id-1 }, different: { key_id: id-2 } }

  - id: aws-api-gateway-documentation-version
    kind: unique
    fact: An API has one documentation version with a name.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateDocumentationVersion
    place: global
    type: aws_api_gateway_documentation_version
    scope: rest_api_id
    key: version
    examples: { same: { rest_api_id: id-1, version: web }, different: { version: api } }

  - id: aws-api-gateway-domain-name
    kind: unique
    fact: A custom domain name is unique in its region, for REST and HTTP APIs alike.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateDomainName
    type: [aws_api_gateway_domain_name, aws_apigatewayv2_domain_name]
    key: { from: domain_name, form: dns }
    examples: { same: { domain_name: a.example.com }, different: { domain_name: b.example.com } }

  - id: aws-api-gateway-base-path-mapping
    kind: unique
    fact: A custom domain has one mapping for a path.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateBasePathMapping
    holders:
      - type: aws_api_gateway_base_path_mapping
        key: [*domain, { from: base_path, default: (none) }]
        recreatable: true
      - type: aws_apigatewayv2_api_mapping
        key: [*domain, { from: api_mapping_key, default: (none) }]
        recreatable: true
    examples: { same: { domain_name: a.example.com }, different: { domain_name: b.example.com } }

  - id: aws-api-gateway-method-children
    kind: lost-child
    fact: Deleting a method removes its integration and its responses.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteMethod
    place: global
    target: { type: aws_api_gateway_method, key: [resource_id, http_method] }
    referrers:
      - type: [aws_api_gateway_integration, aws_api_gateway_method_response, aws_api_gateway_integration_response]
        key: [resource_id, http_method]
        recreatable: true
    examples:
      target: { resource_id: id-1, http_method: web }
      referrer: { resource_id: =target.resource_id, http_method: =target.http_method }

  - id: aws-api-gateway-integration-children
    kind: lost-child
    fact: Deleting an integration removes its responses.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteIntegration
    place: global
    target: { type: aws_api_gateway_integration, key: [resource_id, http_method] }
    referrers:
      - { type: aws_api_gateway_integration_response, key: [resource_id, http_method], recreatable: true }
    examples:
      target: { resource_id: id-1, http_method: web }
      referrer: { resource_id: =target.resource_id, http_method: =target.http_method }

  - id: aws-api-gateway-stage-children
    kind: lost-child
    fact: Deleting a stage removes its method settings.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteStage
    place: global
    target: { type: aws_api_gateway_stage, key: [rest_api_id, stage_name] }
    referrers:
      - { type: aws_api_gateway_method_settings, key: [rest_api_id, stage_name], recreatable: true }
    examples:
      target: { rest_api_id: id-1, stage_name: web }
      referrer: { rest_api_id: =target.rest_api_id, stage_name: =target.stage_name }

  - id: aws-api-gateway-domain-name-children
    kind: lost-child
    fact: Deleting a custom domain removes its mappings.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteDomainName
    target: { type: [aws_api_gateway_domain_name, aws_apigatewayv2_domain_name], key: domain_name }
    referrers:
      - type: [aws_api_gateway_base_path_mapping, aws_apigatewayv2_api_mapping]
        key: domain_name
        recreatable: true
    examples: { target: { domain_name: a.example.com }, referrer: { domain_name: =target.domain_name } }

  - id: aws-api-gateway-stage-in-use
    kind: in-use
    fact: A stage cannot be deleted while a custom domain maps to it.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteStage
    place: global
    target: { type: aws_api_gateway_stage, key: [rest_api_id, stage_name] }
    referrers:
      - { type: aws_api_gateway_base_path_mapping, key: [api_id, stage_name], recreatable: true }
    examples:
      target: { rest_api_id: id-1, stage_name: web }
      referrer: { api_id: =target.rest_api_id, stage_name: =target.stage_name }

  - id: aws-api-gateway-authorizer-in-use
    kind: in-use
    fact: An authorizer cannot be deleted while a method uses it.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteAuthorizer
    place: global
    target: { type: aws_api_gateway_authorizer, key: id }
    referrers:
      - { type: aws_api_gateway_method, key: authorizer_id }
    examples: { target: {}, referrer: { authorizer_id: =target.id } }

  - id: aws-api-gateway-request-validator-in-use
    kind: in-use
    fact: A request validator cannot be deleted while a method uses it.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteRequestValidator
    place: global
    target: { type: aws_api_gateway_request_validator, key: id }
    referrers:
      - { type: aws_api_gateway_method, key: request_validator_id }
    examples: { target: {}, referrer: { request_validator_id: =target.id } }

  - id: aws-api-gateway-model-in-use
    kind: in-use
    fact: A model cannot be deleted while a method or a response uses it.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteModel
    place: global
    target: { type: aws_api_gateway_model, key: [rest_api_id, name] }
    referrers:
      - { type: aws_api_gateway_method, key: [rest_api_id, request_models.*] }
      - { type: aws_api_gateway_method_response, key: [rest_api_id, response_models.*], recreatable: true }
    examples:
      target: { rest_api_id: api-1, name: Order }
      referrer: { rest_api_id: api-1, request_models: { application/json: =target.name } }

  - id: aws-api-gateway-vpc-link-in-use
    kind: in-use
    fact: A VPC link cannot be deleted while an integration uses it.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteVpcLink
    place: global
    target: { type: aws_api_gateway_vpc_link, key: id }
    referrers:
      - { type: aws_api_gateway_integration, key: connection_id, recreatable: true }
    examples: { target: {}, referrer: { connection_id: =target.id } }

  - id: aws-api-gateway-client-certificate-in-use
    kind: in-use
    fact: A client certificate cannot be deleted while a stage uses it.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/DeleteClientCertificate
    place: global
    target: { type: aws_api_gateway_client_certificate, key: id }
    referrers:
      - { type: aws_api_gateway_stage, key: client_certificate_id }
    examples: { target: {}, referrer: { client_certificate_id: =target.id } }

  - id: aws-api-gateway-stage-missing
    kind: missing
    fact: A stage must exist before method settings name it.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/UpdateStage
    place: global
    target: { type: aws_api_gateway_stage, key: [rest_api_id, stage_name] }
    referrers:
      - { type: aws_api_gateway_method_settings, key: [rest_api_id, stage_name] }
    examples:
      target: { rest_api_id: id-1, stage_name: web }
      referrer: { rest_api_id: =target.rest_api_id, stage_name: =target.stage_name }

  - id: aws-api-gateway-method-missing
    kind: missing
    fact: A method must exist before it is given an integration.
    error: NotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutIntegration
    place: global
    target: { type: aws_api_gateway_method, key: [resource_id, http_method] }
    referrers:
      - { type: aws_api_gateway_integration, key: [resource_id, http_method] }
    examples:
      target: { resource_id: id-1, http_method: web }
      referrer: { resource_id: =target.resource_id, http_method: =target.http_method }

  - id: aws-apigatewayv2-route
    kind: unique
    fact: An API has one route with a route key.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateRoute
    place: global
    type: aws_apigatewayv2_route
    scope: api_id
    key: route_key
    recreatable: true
    examples: { same: { api_id: id-1, route_key: web }, different: { route_key: api } }

  - id: aws-apigatewayv2-stage-name
    kind: unique
    fact: The name of a stage is unique in its API.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateStage
    place: global
    type: aws_apigatewayv2_stage
    scope: api_id
    key: name
    examples: { same: { api_id: id-1, name: web }, different: { name: api } }

  - id: aws-apigatewayv2-authorizer-name
    kind: unique
    fact: The name of an authorizer is unique in its API.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateAuthorizer
    place: global
    type: aws_apigatewayv2_authorizer
    scope: api_id
    key: name
    examples: { same: { api_id: id-1, name: web }, different: { name: api } }

  - id: aws-apigatewayv2-model-name
    kind: unique
    fact: The name of a model is unique in its API.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateModel
    place: global
    type: aws_apigatewayv2_model
    scope: api_id
    key: name
    examples: { same: { api_id: id-1, name: web }, different: { name: api } }

  - id: aws-apigatewayv2-routing-rule-priority
    kind: unique
    fact: Two routing rules of one domain cannot have the same priority.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/CreateRoutingRule
    type: aws_apigatewayv2_routing_rule
    scope: *domain
    key: priority
    recreatable: true
    spare: { attribute: priority, min: 1, max: 1000000, ordered: true }
    examples: { same: { domain_name: a.example.com, priority: 10 }, different: { priority: 20 } }

  - id: aws-apigatewayv2-integration-in-use
    kind: in-use
    fact: An integration cannot be deleted while a route targets it.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/DeleteIntegration
    place: global
    target: { type: aws_apigatewayv2_integration, key: id }
    referrers:
      - { type: aws_apigatewayv2_route, key: { from: target, pattern: '[^/]+$' }, recreatable: true }
    examples:
      target: { id: abc123 }
      referrer: { target: =target.id }
      fires:
        aws_apigatewayv2_integration.a: { delete: { id: abc123 } }
        aws_apigatewayv2_route.a: { update: { target: integrations/abc123 }, set: { target: integrations/def456 } }

  - id: aws-apigatewayv2-authorizer-in-use
    kind: in-use
    fact: An authorizer cannot be deleted while a route uses it.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/DeleteAuthorizer
    place: global
    target: { type: aws_apigatewayv2_authorizer, key: id }
    referrers:
      - { type: aws_apigatewayv2_route, key: authorizer_id, recreatable: true }
    examples: { target: {}, referrer: { authorizer_id: =target.id } }

  - id: aws-apigatewayv2-deployment-in-use
    kind: in-use
    fact: A deployment cannot be deleted while a stage points at it.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/DeleteDeployment
    place: global
    target: { type: aws_apigatewayv2_deployment, key: id }
    referrers:
      - { type: aws_apigatewayv2_stage, key: deployment_id }
    examples: { target: {}, referrer: { deployment_id: =target.id } }

  - id: aws-apigatewayv2-vpc-link-in-use
    kind: in-use
    fact: A VPC link cannot be deleted while an integration uses it.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/DeleteVpcLink
    place: global
    target: { type: aws_apigatewayv2_vpc_link, key: id }
    referrers:
      - { type: aws_apigatewayv2_integration, key: connection_id }
    examples: { target: {}, referrer: { connection_id: =target.id } }

  - id: aws-apigatewayv2-stage-in-use
    kind: in-use
    fact: A stage cannot be deleted while a custom domain maps to it.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigatewayv2-2018-11-29/DeleteStage
    place: global
    target: { type: aws_apigatewayv2_stage, key: [api_id, name] }
    referrers:
      - { type: aws_apigatewayv2_api_mapping, key: [api_id, stage], recreatable: true }
    examples: { target: { api_id: id-1, name: web }, referrer: { api_id: =target.api_id, stage: =target.name } }

  - id: aws-api-gateway-integration-first
    kind: missing
    fact: An integration response can be put only on a method that has its integration.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/apigateway/integrationresponse/
    place: global
    every: true
    target: { type: aws_api_gateway_integration, key: [rest_api_id, resource_id, http_method] }
    referrers:
      - { type: aws_api_gateway_integration_response, key: [rest_api_id, resource_id, http_method] }
    examples:
      {
        target: { rest_api_id: one, resource_id: two, http_method: three },
        referrer:
          { rest_api_id: =target.rest_api_id, resource_id: =target.resource_id, http_method: =target.http_method },
      }

  - id: aws-api-gateway-method-response-first
    kind: missing
    fact: An integration response maps to the method response of its status code.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutIntegrationResponse
    place: global
    every: true
    target: { type: aws_api_gateway_method_response, key: [rest_api_id, resource_id, http_method, status_code] }
    referrers:
      - { type: aws_api_gateway_integration_response, key: [rest_api_id, resource_id, http_method, status_code] }
    examples:
      {
        target: { rest_api_id: a, resource_id: b, http_method: GET, status_code: '200' },
        referrer: { rest_api_id: a, resource_id: b, http_method: GET, status_code: =target.status_code },
      }

  - id: aws-api-gateway-method-first
    kind: missing
    fact: A method response can be put only on a method that exists.
    error: NotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/PutMethodResponse
    place: global
    every: true
    target: { type: aws_api_gateway_method, key: [rest_api_id, resource_id, http_method] }
    referrers:
      - { type: aws_api_gateway_method_response, key: [rest_api_id, resource_id, http_method] }
    examples:
      {
        target: { rest_api_id: one, resource_id: two, http_method: three },
        referrer:
          { rest_api_id: =target.rest_api_id, resource_id: =target.resource_id, http_method: =target.http_method },
      }

  - id: aws-api-gateway-stage-first
    kind: missing
    fact: A base path or a usage plan can name only a stage that exists.
    source: https://docs.aws.amazon.com/goto/WebAPI/apigateway-2015-07-09/CreateBasePathMapping
    place: global
    every: true
    target: { type: aws_api_gateway_stage, key: [rest_api_id, stage_name] }
    referrers:
      - { type: aws_api_gateway_base_path_mapping, key: [api_id, stage_name] }
      - { type: aws_api_gateway_usage_plan, key: [api_stages.api_id, api_stages.stage] }
    examples:
      {
        target: { rest_api_id: one, stage_name: two },
        referrer: { api_id: =target.rest_api_id, stage_name: =target.stage_name },
      }
