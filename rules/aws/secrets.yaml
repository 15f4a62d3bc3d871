version: 1
rules:
  - id: aws-kms-alias-name
    kind: unique
    fact: The name of an alias is unique in its account and region.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/kms-2014-11-01/CreateAlias
    type: aws_kms_alias
    key: name
    recreatable: true
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-kms-key-policy
    kind: clobber
    fact: 'A key has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/kms-2014-11-01/PutKeyPolicy
    type: aws_kms_key_policy
    key: { from: key_id, pattern: '[^/]+$' }
    examples: { same: { key_id: id-1 }, different: { key_id: id-2 } }

  - id: aws-secretsmanager-secret-name
    kind: unique
    fact: The name of a secret is unique in its account and region, and stays taken during the recovery window.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/secretsmanager-2017-10-17/CreateSecret
    type: aws_secretsmanager_secret
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-secretsmanager-secret-policy
    kind: clobber
    fact: 'A secret has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/secretsmanager-2017-10-17/PutResourcePolicy
    place: global
    type: aws_secretsmanager_secret_policy
    key: secret_arn
    examples: { same: { secret_arn: arn-1 }, different: { secret_arn: arn-2 } }

  - id: aws-secretsmanager-secret-rotation
    kind: clobber
    fact: 'A secret has one rotation configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/secretsmanager-2017-10-17/RotateSecret
    type: aws_secretsmanager_secret_rotation
    key: secret_id
    examples: { same: { secret_id: id-1 }, different: { secret_id: id-2 } }

  - id: aws-secretsmanager-secret-parts
    kind: lost-child
    fact: A secret's policy, rotation and versions go with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/secretsmanager-2017-10-17/DeleteSecret
    target: { type: aws_secretsmanager_secret, key: name }
    referrers:
      - { type: [aws_secretsmanager_secret_version, aws_secretsmanager_secret_rotation], key: secret_id }
    examples: { target: { name: one }, referrer: { secret_id: =target.name } }
