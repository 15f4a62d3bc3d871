version: 1
define:
  cluster: &cluster { from: cluster_name, through: name }
rules:
  - id: aws-eks-cluster-name
    kind: unique
    fact: The name of a cluster is unique in its account and region.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster
    type: aws_eks_cluster
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-eks-node-group-name
    kind: unique
    fact: The name of a node group is unique in its cluster.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup
    type: aws_eks_node_group
    scope: *cluster
    key: node_group_name
    examples: { same: { cluster_name: web, node_group_name: web }, different: { node_group_name: api } }

  - id: aws-eks-fargate-profile-name
    kind: unique
    fact: The name of a Fargate profile is unique in its cluster.
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateFargateProfile
    type: aws_eks_fargate_profile
    scope: *cluster
    key: fargate_profile_name
    examples: { same: { cluster_name: web, fargate_profile_name: web }, different: { fargate_profile_name: api } }

  - id: aws-eks-addon
    kind: unique
    fact: A cluster has an add-on once.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateAddon
    type: aws_eks_addon
    scope: *cluster
    key: addon_name
    examples: { same: { cluster_name: web, addon_name: web }, different: { addon_name: api } }

  - id: aws-eks-access-entry
    kind: unique
    fact: A cluster has one access entry for a principal.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateAccessEntry
    type: aws_eks_access_entry
    scope: *cluster
    key: principal_arn
    examples: { same: { cluster_name: web, principal_arn: arn-1 }, different: { principal_arn: arn-2 } }

  - id: aws-eks-access-policy-association
    kind: clobber
    fact: Associating a policy with an access entry again overwrites its scope, and one delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/AssociateAccessPolicy
    type: aws_eks_access_policy_association
    scope: *cluster
    key: [principal_arn, policy_arn]
    recreatable: true
    examples:
      same: { cluster_name: web, principal_arn: arn-1, policy_arn: arn-1 }
      different: { policy_arn: arn-2 }

  - id: aws-eks-pod-identity-association
    kind: unique
    fact: A service account has one Pod Identity association.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreatePodIdentityAssociation
    type: aws_eks_pod_identity_association
    scope: *cluster
    key: [namespace, service_account]
    recreatable: true
    examples:
      same: { cluster_name: web, namespace: web, service_account: '111111111111' }
      different: { service_account: '222222222222' }

  - id: aws-eks-identity-provider-config
    kind: unique
    fact: A cluster has one OpenID Connect identity provider.
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/AssociateIdentityProviderConfig
    type: aws_eks_identity_provider_config
    key: *cluster
    examples: { same: { cluster_name: web }, different: { cluster_name: api } }

  - id: aws-eks-cluster-in-use
    kind: in-use
    fact: A cluster cannot be deleted while it has node groups or Fargate profiles.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/DeleteCluster
    target: { type: aws_eks_cluster, key: name }
    referrers:
      - { type: [aws_eks_node_group, aws_eks_fargate_profile], key: cluster_name }
    examples: { target: { name: web }, referrer: { cluster_name: =target.name } }

  - id: aws-eks-cluster-children
    kind: lost-child
    fact: Deleting a cluster removes its add-ons, access entries and identity settings.
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/DeleteCluster
    target: { type: aws_eks_cluster, key: name }
    referrers:
      - type:
          - aws_eks_addon
          - aws_eks_access_entry
          - aws_eks_access_policy_association
          - aws_eks_pod_identity_association
          - aws_eks_identity_provider_config
        key: cluster_name
    examples: { target: { name: web }, referrer: { cluster_name: =target.name } }

  - id: aws-eks-access-entry-children
    kind: lost-child
    fact: Deleting an access entry removes its policy associations.
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/DeleteAccessEntry
    target: { type: aws_eks_access_entry, key: [cluster_name, principal_arn] }
    referrers:
      - { type: aws_eks_access_policy_association, key: [cluster_name, principal_arn], recreatable: true }
    examples:
      target: { cluster_name: web, principal_arn: arn-1 }
      referrer: { cluster_name: =target.cluster_name, principal_arn: =target.principal_arn }

  - id: aws-eks-cluster-missing
    kind: missing
    fact: A cluster must exist before a node group, an add-on or an access entry names it.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateAddon
    target: { type: aws_eks_cluster, key: name }
    referrers:
      - type:
          - aws_eks_addon
          - aws_eks_node_group
          - aws_eks_fargate_profile
          - aws_eks_access_entry
          - aws_eks_pod_identity_association
        key: cluster_name
    examples: { target: { name: web }, referrer: { cluster_name: =target.name } }

  - id: aws-eks-access-entry-first
    kind: missing
    fact: A policy can be associated only with a principal that has an access entry.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/AssociateAccessPolicy
    every: true
    target: { type: aws_eks_access_entry, key: [{ from: cluster_name, through: name }, principal_arn] }
    referrers:
      - { type: aws_eks_access_policy_association, key: [{ from: cluster_name, through: name }, principal_arn] }
    examples:
      {
        target: { cluster_name: one, principal_arn: two },
        referrer: { cluster_name: =target.cluster_name, principal_arn: =target.principal_arn },
      }
