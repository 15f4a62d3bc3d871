version: 1
define:
  vault: &vault { from: backup_vault_name, through: name }
rules:
  - id: aws-backup-vault-name
    kind: unique
    fact: The name of a backup vault is unique in its account and region.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/CreateBackupVault
    type: aws_backup_vault
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-backup-vault-policy
    kind: clobber
    fact: 'A backup vault has one access policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/PutBackupVaultAccessPolicy
    type: aws_backup_vault_policy
    key: *vault
    examples: { same: { backup_vault_name: web }, different: { backup_vault_name: api } }

  - id: aws-backup-vault-notifications
    kind: clobber
    fact: 'A backup vault has one notification configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/PutBackupVaultNotifications
    type: aws_backup_vault_notifications
    key: *vault
    examples: { same: { backup_vault_name: web }, different: { backup_vault_name: api } }

  - id: aws-backup-vault-lock-configuration
    kind: clobber
    fact: 'A backup vault has one lock configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/PutBackupVaultLockConfiguration
    type: aws_backup_vault_lock_configuration
    key: *vault
    examples: { same: { backup_vault_name: web }, different: { backup_vault_name: api } }

  - id: aws-backup-vault-children
    kind: lost-child
    fact: Deleting a backup vault removes its policy, notifications and lock.
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/DeleteBackupVault
    target: { type: aws_backup_vault, key: name }
    referrers:
      - type: [aws_backup_vault_policy, aws_backup_vault_notifications, aws_backup_vault_lock_configuration]
        key: backup_vault_name
    examples: { target: { name: web }, referrer: { backup_vault_name: =target.name } }

  - id: aws-backup-plan-in-use
    kind: in-use
    fact: A backup plan cannot be deleted while it has selections.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/DeleteBackupPlan
    place: global
    target: { type: aws_backup_plan, key: id }
    referrers:
      - { type: aws_backup_selection, key: plan_id, recreatable: true }
    examples: { target: {}, referrer: { plan_id: =target.id } }

  - id: aws-backup-restore-testing-plan-in-use
    kind: in-use
    fact: A restore testing plan cannot be deleted while it has selections.
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/DeleteRestoreTestingPlan
    target: { type: aws_backup_restore_testing_plan, key: name }
    referrers:
      - { type: aws_backup_restore_testing_selection, key: restore_testing_plan_name, recreatable: true }
    examples: { target: { name: one }, referrer: { restore_testing_plan_name: =target.name } }
