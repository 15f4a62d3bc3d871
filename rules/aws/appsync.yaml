version: 1
rules:
  - id: aws-appsync-datasource-name
    kind: unique
    fact: The name of a data source is unique in its API.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/CreateDataSource
    place: global
    type: aws_appsync_datasource
    scope: api_id
    key: name
    examples: { same: { api_id: id-1, name: web }, different: { name: api } }

  - id: aws-appsync-resolver
    kind: unique
    fact: A field has one resolver.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/CreateResolver
    place: global
    type: aws_appsync_resolver
    scope: api_id
    key: [type, field]
    recreatable: true
    examples: { same: { api_id: id-1, type: web, field: web }, different: { field: api } }

  - id: aws-appsync-datasource-in-use
    kind: in-use
    fact: A data source cannot be deleted while a resolver or a function uses it.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/DeleteDataSource
    place: global
    target: { type: aws_appsync_datasource, key: [api_id, name] }
    referrers:
      - { type: aws_appsync_resolver, key: [api_id, data_source], recreatable: true }
      - { type: aws_appsync_function, key: [api_id, data_source] }
    examples: { target: { api_id: id-1, name: web }, referrer: { api_id: =target.api_id, data_source: =target.name } }

  - id: aws-appsync-function-in-use
    kind: in-use
    fact: A function cannot be deleted while a pipeline resolver uses it.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/DeleteFunction
    place: global
    target: { type: aws_appsync_function, key: function_id }
    referrers:
      - { type: aws_appsync_resolver, key: pipeline_config.functions, recreatable: true }
    examples: { target: { function_id: id-1 }, referrer: { pipeline_config: [{ functions: [=target.function_id] }] } }

  - id: aws-appsync-datasource-first
    kind: missing
    fact: A resolver or a function can name only a data source that exists.
    error: NotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/CreateResolver
    place: global
    every: true
    target: { type: aws_appsync_datasource, key: [api_id, name] }
    referrers:
      - { type: [aws_appsync_resolver, aws_appsync_function], key: [api_id, data_source] }
    examples: { target: { api_id: one, name: two }, referrer: { api_id: =target.api_id, data_source: =target.name } }
