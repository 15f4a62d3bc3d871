version: 1
rules:
  - id: aws-dynamodb-table-name
    kind: unique
    fact: The name of a table is unique in its account and region.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable
    type: aws_dynamodb_table
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-dynamodb-resource-policy
    kind: clobber
    fact: 'A table or a stream has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/PutResourcePolicy
    place: global
    type: aws_dynamodb_resource_policy
    key: resource_arn
    examples: { same: { resource_arn: arn-1 }, different: { resource_arn: arn-2 } }

  - id: aws-dynamodb-contributor-insights
    kind: clobber
    fact: 'A table or an index has one Contributor Insights setting: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/UpdateContributorInsights
    type: aws_dynamodb_contributor_insights
    key: [{ from: table_name, through: name }, { from: index_name, default: none }]
    examples: { same: { table_name: web }, different: { table_name: api } }

  - id: aws-dynamodb-kinesis-streaming-destination
    kind: unique
    fact: A table streams to one Kinesis stream.
    source: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/EnableKinesisStreamingDestination
    type: aws_dynamodb_kinesis_streaming_destination
    key: { from: table_name, through: name }
    examples: { same: { table_name: web }, different: { table_name: api } }

  - id: aws-dynamodb-table-children
    kind: lost-child
    fact: Deleting a table removes its items, its streaming destination and its Contributor Insights setting.
    source: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/DeleteTable
    target: { type: aws_dynamodb_table, key: name }
    referrers:
      - type: [aws_dynamodb_table_item, aws_dynamodb_kinesis_streaming_destination, aws_dynamodb_contributor_insights]
        key: table_name
    examples: { target: { name: web }, referrer: { table_name: =target.name } }

  - id: aws-dynamodb-table-missing
    kind: missing
    fact: A table must exist before an item is put in it.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/PutItem
    target: { type: aws_dynamodb_table, key: name }
    referrers:
      - { type: aws_dynamodb_table_item, key: table_name }
    examples: { target: { name: web }, referrer: { table_name: =target.name } }
