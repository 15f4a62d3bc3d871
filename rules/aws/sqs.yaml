version: 1
define:
  queue: &queue { from: queue_url, through: name, pattern: '[^/]+$' }
rules:
  - id: aws-sqs-queue-name
    kind: clobber
    fact: Creating a queue with the same settings under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/sqs-2012-11-05/CreateQueue
    type: aws_sqs_queue
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-sqs-queue-policy
    kind: clobber
    fact: 'A queue has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sqs-2012-11-05/SetQueueAttributes
    type: aws_sqs_queue_policy
    key: *queue
    overwrites: [policy]
    examples: { same: { queue_url: web }, different: { queue_url: api } }

  - id: aws-sqs-queue-redrive-policy
    kind: clobber
    fact: 'A queue has one redrive policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sqs-2012-11-05/SetQueueAttributes
    type: aws_sqs_queue_redrive_policy
    key: *queue
    examples: { same: { queue_url: web }, different: { queue_url: api } }

  - id: aws-sqs-queue-redrive-allow-policy
    kind: clobber
    fact: 'A queue has one redrive allow policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sqs-2012-11-05/SetQueueAttributes
    type: aws_sqs_queue_redrive_allow_policy
    key: *queue
    examples: { same: { queue_url: web }, different: { queue_url: api } }

  - id: aws-sqs-queue-children
    kind: lost-child
    fact: Deleting a queue removes its policies.
    source: https://docs.aws.amazon.com/goto/WebAPI/sqs-2012-11-05/DeleteQueue
    target: { type: aws_sqs_queue, key: name }
    referrers:
      - type: [aws_sqs_queue_policy, aws_sqs_queue_redrive_policy, aws_sqs_queue_redrive_allow_policy]
        key: { from: queue_url, pattern: '[^/]+$' }
    examples:
      target: { name: orders }
      referrer: { queue_url: 'https://sqs.eu-west-1.amazonaws.com/111111111111/orders' }
