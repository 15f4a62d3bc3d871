version: 1
rules:
  - id: aws-ecs-cluster-name
    kind: clobber
    fact: Creating a cluster under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateCluster
    type: aws_ecs_cluster
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ecs-service-name
    kind: unique
    fact: The name of a service is unique in its cluster.
    error: InvalidParameterException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateService
    type: aws_ecs_service
    scope: { from: cluster, through: name, pattern: '[^/]+$', default: default }
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ecs-capacity-provider-name
    kind: unique
    fact: The name of a capacity provider is unique in its account and region.
    error: ClientException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateCapacityProvider
    type: aws_ecs_capacity_provider
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ecs-capacity-provider-group
    kind: unique
    fact: An Auto Scaling group backs one capacity provider.
    error: ClientException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateCapacityProvider
    place: global
    type: aws_ecs_capacity_provider
    key: auto_scaling_group_provider.auto_scaling_group_arn
    names: false
    examples:
      same: { auto_scaling_group_provider: [{ auto_scaling_group_arn: arn-1 }] }
      different: { auto_scaling_group_provider: [{ auto_scaling_group_arn: arn-2 }] }

  - id: aws-ecs-cluster-capacity-providers
    kind: clobber
    fact: 'A cluster has one list of capacity providers: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PutClusterCapacityProviders
    type: aws_ecs_cluster_capacity_providers
    key: { from: cluster_name, through: name }
    examples: { same: { cluster_name: web }, different: { cluster_name: api } }

  - id: aws-ecs-account-setting-default
    kind: clobber
    fact: 'A region of an account has one default for each ECS setting: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PutAccountSettingDefault
    type: aws_ecs_account_setting_default
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ecs-cluster-in-use
    kind: in-use
    fact: A cluster cannot be deleted while it has services.
    error: ClusterContainsServicesException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DeleteCluster
    target: { type: aws_ecs_cluster, key: name }
    referrers:
      - { type: aws_ecs_service, key: { from: cluster, pattern: '[^/]+$' } }
    examples: { target: { name: web }, referrer: { cluster: =target.name } }

  - id: aws-ecs-capacity-provider-in-use
    kind: in-use
    fact: A capacity provider cannot be deleted while a cluster or a service uses it.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DeleteCapacityProvider
    target: { type: aws_ecs_capacity_provider, key: name }
    referrers:
      - { type: aws_ecs_cluster_capacity_providers, key: capacity_providers, recreatable: true }
      - { type: aws_ecs_service, key: capacity_provider_strategy.capacity_provider }
    examples: { target: { name: web }, referrer: { capacity_providers: [=target.name] } }

  - id: aws-ecs-cluster-children
    kind: lost-child
    fact: Deleting a cluster removes its list of capacity providers.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DeleteCluster
    target: { type: aws_ecs_cluster, key: name }
    referrers:
      - { type: aws_ecs_cluster_capacity_providers, key: cluster_name }
    examples: { target: { name: web }, referrer: { cluster_name: =target.name } }

  - id: aws-batch-compute-environment-name
    kind: unique
    fact: The name of a compute environment is unique in its account and region.
    error: ClientException
    source: https://docs.aws.amazon.com/goto/WebAPI/batch-2016-08-10/CreateComputeEnvironment
    type: aws_batch_compute_environment
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-batch-job-queue-name
    kind: unique
    fact: The name of a job queue is unique in its account and region.
    error: ClientException
    source: https://docs.aws.amazon.com/goto/WebAPI/batch-2016-08-10/CreateJobQueue
    type: aws_batch_job_queue
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-batch-compute-environment-in-use
    kind: in-use
    fact: A compute environment cannot be deleted while a job queue uses it.
    error: ClientException
    source: https://docs.aws.amazon.com/goto/WebAPI/batch-2016-08-10/DeleteComputeEnvironment
    lingers: { time: for some minutes }
    retry: { error: found existing JobQueue relationship, seconds: 300 }
    place: global
    target: { type: aws_batch_compute_environment, key: arn }
    referrers:
      - { type: aws_batch_job_queue, key: compute_environment_order.compute_environment }
    examples: { target: {}, referrer: { compute_environment_order: [{ compute_environment: =target.arn }] } }

  - id: aws-batch-scheduling-policy-in-use
    kind: in-use
    fact: A scheduling policy cannot be deleted while a job queue uses it.
    error: ClientException
    source: https://docs.aws.amazon.com/goto/WebAPI/batch-2016-08-10/DeleteSchedulingPolicy
    place: global
    target: { type: aws_batch_scheduling_policy, key: arn }
    referrers:
      - { type: aws_batch_job_queue, key: scheduling_policy_arn }
    examples: { target: {}, referrer: { scheduling_policy_arn: =target.arn } }

  - id: aws-apprunner-auto-scaling-configuration-version-in-use
    kind: in-use
    fact: A scaling configuration cannot be deleted while an App Runner service uses it.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apprunner-2020-05-15/DeleteAutoScalingConfiguration
    place: global
    target: { type: aws_apprunner_auto_scaling_configuration_version, key: arn }
    referrers:
      - { type: aws_apprunner_service, key: auto_scaling_configuration_arn }
    examples: { target: {}, referrer: { auto_scaling_configuration_arn: =target.arn } }

  - id: aws-apprunner-vpc-connector-in-use
    kind: in-use
    fact: A VPC connector cannot be deleted while an App Runner service uses it.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/apprunner-2020-05-15/DeleteVpcConnector
    place: global
    target: { type: aws_apprunner_vpc_connector, key: arn }
    referrers:
      - { type: aws_apprunner_service, key: network_configuration.egress_configuration.vpc_connector_arn }
    examples:
      target: {}
      referrer: { network_configuration: [{ egress_configuration: [{ vpc_connector_arn: =target.arn }] }] }

  - id: aws-ecs-cluster-capacity-provider-first
    kind: missing
    fact: A service can use only the capacity providers that its cluster has.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateService
    every: true
    target:
      {
        type: aws_ecs_cluster_capacity_providers,
        key: [{ from: cluster_name, through: name }, { from: capacity_providers, through: name }],
      }
    referrers:
      - {
          type: [aws_ecs_service, aws_ecs_task_set],
          key:
            [
              { from: cluster, through: name, pattern: '[^/]+$' },
              { from: capacity_provider_strategy.capacity_provider, through: name },
            ],
        }
    examples:
      {
        target: { cluster_name: one, capacity_providers: two },
        referrer:
          {
            cluster: =target.cluster_name,
            capacity_provider_strategy: [{ capacity_provider: =target.capacity_providers }],
          },
      }

  - id: aws-ecs-cluster-missing
    kind: missing
    fact: A service can be made only in a cluster that exists.
    error: ClusterNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/CreateService
    target: { type: aws_ecs_cluster, key: name }
    referrers:
      - { type: aws_ecs_service, key: { from: cluster, pattern: '[^/]+$' } }
      - { type: aws_ecs_cluster_capacity_providers, key: cluster_name }
    examples: { target: { name: one }, referrer: { cluster: =target.name } }
