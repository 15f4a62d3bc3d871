# Errors that pass with time, once a run has written or deleted one of these types.
version: 1
types:
  # A new grant takes seconds to reach every service.
  - type: [aws_iam_role_policy, aws_iam_role_policy_attachment, aws_iam_policy_attachment, aws_iam_policy]
    retry:
      - { error: is not authorized to create managed-rule, seconds: 120 }
      - { error: is not authorized to access the Log Destination, seconds: 120 }
      - { error: execution role does not have permissions, seconds: 120 }
      - { error: dms-vpc-role is not configured properly, seconds: 120 }
  - type: [aws_iam_role, aws_iam_user]
    retry:
      - { error: Invalid principal, seconds: 120 }
      - { error: The provided principal was invalid, seconds: 120 }
      - { error: dms-vpc-role is not configured properly, seconds: 120 }
  - type: aws_iam_service_linked_role
    retry: { error: you must enable a service-linked role, seconds: 120 }
  - type: aws_api_gateway_account
    retry: { error: CloudWatch Logs role ARN must be set, seconds: 120 }
  - type: [aws_lambda_permission, aws_sns_topic_policy, aws_sqs_queue_policy]
    retry: { error: Unable to validate the following destination configurations, seconds: 120 }
  - type: aws_s3_bucket_policy
    retry:
      - { error: InsufficientS3BucketPolicyException, seconds: 120 }
      - { error: Access Denied for bucket, seconds: 120 }
  - type: [aws_internet_gateway, aws_internet_gateway_attachment]
    retry:
      - { error: has no internet gateway, seconds: 60 }
      - { error: Gateway.NotAttached, seconds: 60 }

  # These leave network interfaces behind, which hold their subnet and security groups until AWS removes them.
  - type:
      - aws_lambda_function
      - aws_ecs_service
      - aws_eks_cluster
      - aws_eks_node_group
      - aws_lb
      - aws_vpc_endpoint
      - aws_efs_mount_target
      - aws_opensearch_domain
      - aws_elasticsearch_domain
    retry: { error: DependencyViolation, seconds: 300 }

  - type: aws_batch_job_queue
    retry:
      - { error: found existing JobQueue relationship, seconds: 300 }
      - { error: 'Cannot delete, resource is being modified', seconds: 300 }
  - type: aws_sqs_queue
    retry: { error: QueueDeletedRecently, seconds: 120 }
