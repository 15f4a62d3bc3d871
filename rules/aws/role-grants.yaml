# A service checks its role's permissions when an object is written, and uses them to clean up when it is deleted. The
# object names the role, and never the grants.
version: 1
define:
  attachments: &attachments [aws_iam_role_policy_attachment, aws_iam_policy_attachment]
  grants: &grants [aws_iam_role_policy_attachment, aws_iam_policy_attachment, aws_iam_role_policy]
  grantee: &grantee { from: [role, roles], through: name }
  name-in-arn: &name '[^/]+$'
  # The services whose actions a grant allows, such as "events".
  services: &services { from: policy, json: Statement.Action, pattern: '^[\w-]+' }
  # A policy of AWS's own that such an object cannot do without, beside the role that must have it.
  managed: &managed
    type: *attachments
    key: [*grantee, { from: policy_arn, pattern: ':aws:policy/(?:service-role/)?(\w+)$' }]
  managed-users: &managed-users
    - type: aws_eks_cluster
      key: [{ from: role_arn, through: name, pattern: *name }, { template: AmazonEKSClusterPolicy }]
    - type: aws_eks_node_group
      key: [&node-role { from: node_role_arn, through: name, pattern: *name }, { template: AmazonEKSWorkerNodePolicy }]
    - { type: aws_eks_node_group, key: [*node-role, { template: AmazonEKS_CNI_Policy }] }
    - { type: aws_eks_node_group, key: [*node-role, { template: AmazonEC2ContainerRegistryReadOnly }] }
  batch: &batch
    type: aws_batch_compute_environment
    key: [{ from: service_role, through: name, pattern: *name }, { template: AWSBatchServiceRole }]
  machine-role: &machine-role { from: role_arn, through: name, pattern: *name }
  machines: &machines
    - type: aws_sfn_state_machine
      when: { definition: { matches: '\.sync' } }
      key: [*machine-role, { template: events }]
    - type: aws_sfn_state_machine
      when: { logging_configuration.level: [ALL, ERROR, FATAL] }
      key: [*machine-role, { template: logs }]
  app: &app arn:aws:iam::111111111111:role/app
  sync-machine: &sync-machine
    create: { role_arn: *app, definition: '{"Resource":"arn:aws:states:::ecs:runTask.sync"}' }
  events-policy: &events-policy '{"Statement":[{"Action":["events:PutRule"]}]}'
  cluster-policy: &cluster-policy { role: app, policy_arn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy' }
  batch-policy: &batch-policy { role: app, policy_arn: 'arn:aws:iam::aws:policy/service-role/AWSBatchServiceRole' }
defaults: { place: account }
rules:
  - id: aws-sfn-role-attached-policy
    kind: missing
    every: true
    fact: A state machine that logs, or waits for a job, is written only if its role already has the permissions for that.
    error: AccessDeniedException
    source: https://github.com/nasa/cumulus/pull/2693
    refuses: &machine-changes { change: [definition, logging_configuration.**] }
    target:
      type: *attachments
      key: [*grantee, { from: policy_arn, via: { type: aws_iam_policy, key: arn, read: *services } }]
    referrers: *machines
    examples:
      fires:
        aws_iam_policy.a: { create: { arn: (computed), policy: *events-policy } }
        aws_iam_role_policy_attachment.a: { create: { role: app, policy_arn: =aws_iam_policy.a.arn } }
        aws_sfn_state_machine.a: *sync-machine
      quiet:
        aws_iam_policy.a: { create: { arn: (computed), policy: '{"Statement":{"Action":"s3:GetObject"}}' } }
        aws_iam_role_policy_attachment.a: { create: { role: app, policy_arn: =aws_iam_policy.a.arn } }
        aws_sfn_state_machine.a: *sync-machine

  - id: aws-sfn-role-inline-policy
    kind: missing
    every: true
    fact: A state machine that logs, or waits for a job, is written only if its role already has the permissions for that.
    error: AccessDeniedException
    source: https://github.com/nasa/cumulus/pull/2693
    refuses: *machine-changes
    target: { type: aws_iam_role_policy, key: [{ from: role, through: name }, *services] }
    referrers: *machines
    examples:
      fires:
        aws_iam_role_policy.a: { create: { role: app, policy: *events-policy } }
        aws_sfn_state_machine.a: *sync-machine
      quiet:
        aws_iam_role_policy.a: { create: { role: other, policy: *events-policy } }
        aws_sfn_state_machine.a: *sync-machine

  # What a grant allows is often unknown until apply, so this covers what the two rules above cannot read.
  - id: aws-role-grants-first
    kind: missing
    every: true
    certainty: possible
    fact: Some services try a role's permissions as soon as an object that has the role is written.
    error: not authorized
    source: https://github.com/milliHQ/terraform-aws-next-js/issues/138
    refuses: *machine-changes
    target: { type: *grants, key: *grantee }
    referrers:
      - { type: aws_sfn_state_machine, when: { definition: { matches: '\.sync' } }, key: *machine-role }
      - { type: aws_sfn_state_machine, when: { logging_configuration.level: [ALL, ERROR, FATAL] }, key: *machine-role }
      - type: aws_lambda_function
        when: { vpc_config.subnet_ids: { not: '' } }
        key: { from: role, through: name, pattern: *name }
      - type: aws_lambda_event_source_mapping
        key:
          from: function_name
          through: function_name
          pattern: '(?:.*:function:)?([^:]+)'
          via: { type: aws_lambda_function, key: function_name, read: { from: role, through: name, pattern: *name } }
    examples:
      fires:
        aws_iam_role_policy.a: { create: { role: app, policy: (unknown) } }
        aws_lambda_function.a: { keep: { function_name: resize, role: *app } }
        aws_lambda_event_source_mapping.a: { create: { function_name: resize } }
      quiet:
        aws_iam_role_policy.a: { create: { role: app, policy: (unknown) } }
        aws_lambda_function.a: { keep: { function_name: resize, role: *app } }
        aws_lambda_event_source_mapping.a: { create: { function_name: resize }, depends_on: [aws_iam_role_policy.a] }

  - id: aws-eks-role-policies
    kind: missing
    every: true
    fact: The role of an EKS cluster or node group must have its policies before that is created.
    source: &node-group https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/eks_node_group.html.markdown
    target: *managed
    referrers: *managed-users
    examples:
      fires:
        aws_iam_role_policy_attachment.a: { create: *cluster-policy }
        aws_eks_cluster.a: { create: { role_arn: *app } }
      quiet:
        aws_iam_role_policy_attachment.a: { create: *cluster-policy }
        aws_eks_cluster.a: { create: { role_arn: *app }, depends_on: [aws_iam_role_policy_attachment.a] }

  # The delete itself often goes through, and leaves interfaces and security groups behind.
  - id: aws-eks-role-policies-in-use
    kind: in-use
    refuses: referrer
    certainty: possible
    fact: EKS uses the policies of a cluster's or node group's role to remove what it has made.
    source: *node-group
    target: *managed
    referrers: *managed-users
    examples:
      fires:
        aws_iam_role_policy_attachment.a: { delete: *cluster-policy }
        aws_eks_cluster.a: { delete: { role_arn: *app } }
      quiet:
        aws_iam_role_policy_attachment.a: { delete: *cluster-policy }
        aws_eks_cluster.a: { delete: { role_arn: *app }, depends_on: [aws_iam_role_policy_attachment.a] }

  - id: aws-batch-role-policy-in-use
    kind: in-use
    refuses: referrer
    fact: A compute environment cannot be deleted once its service role has lost its policy.
    error: INVALID
    source: https://github.com/hashicorp/terraform-cdk/issues/1297
    target: *managed
    referrers: *batch
    examples:
      fires:
        aws_iam_role_policy_attachment.a: { delete: *batch-policy }
        aws_batch_compute_environment.a: { delete: { service_role: *app } }
      quiet:
        aws_iam_role_policy_attachment.a: { delete: *batch-policy }
        aws_batch_compute_environment.a: { delete: { service_role: 'arn:aws:iam::111111111111:role/other' } }

  - id: aws-dms-vpc-role
    kind: missing
    fact: DMS needs a role named dms-vpc-role before it makes anything in a VPC.
    error: dms-vpc-role is not configured properly
    source: &dms https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/dms_replication_instance.html.markdown
    target: { type: aws_iam_role, key: name }
    referrers: &dms-users
      type: [aws_dms_replication_instance, aws_dms_replication_subnet_group, aws_dms_replication_config]
      key: { template: dms-vpc-role }
    examples:
      fires:
        aws_iam_role.a: { create: { name: dms-vpc-role } }
        aws_dms_replication_instance.a: { create: {} }
      quiet:
        aws_iam_role.a: { create: { name: app } }
        aws_dms_replication_instance.a: { create: {} }

  - id: aws-dms-vpc-role-policy
    kind: missing
    every: true
    fact: The role dms-vpc-role must have its policy before DMS makes anything in a VPC.
    error: dms-vpc-role is not configured properly
    source: *dms
    target: { type: *grants, key: *grantee }
    referrers: *dms-users
    examples:
      fires:
        aws_iam_role_policy_attachment.a: { create: { role: dms-vpc-role } }
        aws_dms_replication_subnet_group.a: { create: {} }
      quiet:
        aws_iam_role_policy_attachment.a: { create: { role: app } }
        aws_dms_replication_subnet_group.a: { create: {} }

  - id: aws-opensearch-service-linked-role
    kind: missing
    fact: A search domain in a VPC needs the service's own role in the account.
    error: you must enable a service-linked role
    source: https://github.com/hashicorp/terraform-provider-aws/pull/7181
    target: { type: aws_iam_service_linked_role, key: { from: aws_service_name, pattern: '^(?:es|opensearchservice)(\.amazonaws\.com)$' } }
    referrers:
      type: [aws_opensearch_domain, aws_elasticsearch_domain]
      when: { vpc_options.subnet_ids: { not: '' } }
      key: { template: .amazonaws.com }
    examples:
      fires:
        aws_iam_service_linked_role.a: { create: { aws_service_name: es.amazonaws.com } }
        aws_opensearch_domain.a: { create: { vpc_options: [{ subnet_ids: [subnet-1] }] } }
      quiet:
        aws_iam_service_linked_role.a: { create: { aws_service_name: es.amazonaws.com } }
        aws_opensearch_domain.a: { create: {} }

  # The ARN may be that of another account's role of the same name.
  - id: aws-policy-principal-missing
    kind: missing
    certainty: possible
    fact: A policy is refused if a role or user that it names as a principal does not exist.
    error: Invalid principal in policy
    source: https://github.com/hashicorp/terraform/issues/7076
    target: { type: [aws_iam_role, aws_iam_user], key: name }
    referrers:
      - type: aws_iam_role
        key: { from: assume_role_policy, json: &principals Statement.Principal.AWS, pattern: &principal ':(?:role|user)/(?:.*/)?([^/]+)$' }
      - type:
          - aws_s3_bucket_policy
          - aws_kms_key
          - aws_kms_key_policy
          - aws_sqs_queue_policy
          - aws_sns_topic_policy
          - aws_ecr_repository_policy
          - aws_secretsmanager_secret_policy
          - aws_dynamodb_resource_policy
          - aws_ses_identity_policy
        key: { from: policy, json: *principals, pattern: *principal }
    examples:
      fires:
        aws_iam_role.a: { create: { name: app } }
        aws_s3_bucket_policy.a:
          create: { policy: '{"Statement":[{"Principal":{"AWS":["arn:aws:iam::111111111111:role/app"]}}]}' }
      quiet:
        aws_iam_role.a: { create: { name: app } }
        aws_s3_bucket_policy.a: { create: { policy: '{"Statement":[{"Resource":"arn:aws:iam::111111111111:role/app"}]}' } }
