version: 1
define:
  repository: &repository { from: repository, through: name }
rules:
  - id: aws-ecr-repository-name
    kind: unique
    fact: The name of a repository is unique in its account and region.
    error: RepositoryAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/CreateRepository
    type: aws_ecr_repository
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ecr-repository-policy
    kind: clobber
    fact: 'A repository has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/SetRepositoryPolicy
    type: aws_ecr_repository_policy
    key: *repository
    overwrites: [policy]
    examples: { same: { repository: web }, different: { repository: api } }

  - id: aws-ecr-lifecycle-policy
    kind: clobber
    fact: 'A repository has one lifecycle policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/PutLifecyclePolicy
    type: aws_ecr_lifecycle_policy
    key: *repository
    overwrites: [policy]
    examples: { same: { repository: web }, different: { repository: api } }

  - id: aws-ecr-registry-policy
    kind: clobber
    fact: 'A registry has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/PutRegistryPolicy
    type: aws_ecr_registry_policy
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ecr-replication-configuration
    kind: clobber
    fact: 'A registry has one replication configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/PutReplicationConfiguration
    type: aws_ecr_replication_configuration
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ecr-registry-scanning-configuration
    kind: clobber
    fact: 'A registry has one scanning configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/PutRegistryScanningConfiguration
    type: aws_ecr_registry_scanning_configuration
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ecr-pull-through-cache-rule
    kind: unique
    fact: A registry has one pull-through cache rule for a prefix.
    error: PullThroughCacheRuleAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/CreatePullThroughCacheRule
    type: aws_ecr_pull_through_cache_rule
    key: ecr_repository_prefix
    examples: { same: { ecr_repository_prefix: web }, different: { ecr_repository_prefix: api } }

  - id: aws-ecr-repository-children
    kind: lost-child
    fact: Deleting a repository removes its policies.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/DeleteRepository
    target: { type: aws_ecr_repository, key: name }
    referrers:
      - { type: [aws_ecr_repository_policy, aws_ecr_lifecycle_policy], key: repository }
    examples: { target: { name: web }, referrer: { repository: =target.name } }

  - id: aws-ecr-repository-missing
    kind: missing
    fact: A repository must exist before it is given a policy.
    error: RepositoryNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/PutLifecyclePolicy
    target: { type: aws_ecr_repository, key: name }
    referrers:
      - { type: [aws_ecr_lifecycle_policy, aws_ecr_repository_policy], key: repository }
    examples: { target: { name: web }, referrer: { repository: =target.name } }
