version: 1
rules:
  - id: aws-kinesis-stream-name
    kind: unique
    fact: The name of a stream is unique in its account and region.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/kinesis-2013-12-02/CreateStream
    type: aws_kinesis_stream
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-kinesis-stream-consumer-name
    kind: unique
    fact: The name of a consumer is unique in its stream.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/kinesis-2013-12-02/RegisterStreamConsumer
    place: global
    type: aws_kinesis_stream_consumer
    scope: stream_arn
    key: name
    examples: { same: { stream_arn: arn-1, name: web }, different: { name: api } }

  - id: aws-kinesis-resource-policy
    kind: clobber
    fact: 'A stream or a consumer has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/kinesis-2013-12-02/PutResourcePolicy
    place: global
    type: aws_kinesis_resource_policy
    key: resource_arn
    examples: { same: { resource_arn: arn-1 }, different: { resource_arn: arn-2 } }

  - id: aws-kinesis-firehose-delivery-stream-name
    kind: unique
    fact: The name of a Firehose stream is unique in its account and region.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/firehose-2015-08-04/CreateDeliveryStream
    type: aws_kinesis_firehose_delivery_stream
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-msk-cluster-name
    kind: unique
    fact: The name of a Kafka cluster is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateClusterV2
    type: [aws_msk_cluster, aws_msk_serverless_cluster]
    key: cluster_name
    examples: { same: { cluster_name: web }, different: { cluster_name: api } }

  - id: aws-msk-configuration-name
    kind: unique
    fact: The name of a Kafka configuration is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateConfiguration
    type: aws_msk_configuration
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-msk-configuration-in-use
    kind: in-use
    fact: A Kafka configuration cannot be deleted while a cluster uses it.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/DeleteConfiguration
    place: global
    target: { type: aws_msk_configuration, key: { from: [arn, id] } }
    referrers:
      - { type: aws_msk_cluster, key: configuration_info.arn }
    examples: { target: {}, referrer: { configuration_info: [{ arn: =target.arn }] } }

  - id: aws-msk-cluster-policy
    kind: clobber
    fact: 'A Kafka cluster has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/PutClusterPolicy
    place: global
    type: aws_msk_cluster_policy
    key: cluster_arn
    examples: { same: { cluster_arn: arn-1 }, different: { cluster_arn: arn-2 } }

  - id: aws-mq-broker-name
    kind: unique
    fact: The name of a broker is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/mq-2017-11-27/CreateBroker
    type: aws_mq_broker
    key: broker_name
    examples: { same: { broker_name: web }, different: { broker_name: api } }

  - id: aws-msk-scram-secret-version-first
    kind: missing
    fact: A secret can be associated with a cluster only once it has a value.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/msk/scramsecretassociation/
    place: global
    any: true
    target: { type: aws_secretsmanager_secret_version, key: { from: secret_id, through: name } }
    referrers:
      - { type: aws_msk_scram_secret_association, key: { from: secret_arn_list, through: name } }
    examples: { target: { secret_id: one }, referrer: { secret_arn_list: =target.secret_id } }
