version: 1
rules:
  - id: aws-efs-file-system
    kind: unique
    fact: A creation token belongs to one file system.
    error: FileSystemAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/CreateFileSystem
    type: aws_efs_file_system
    key: creation_token
    examples: { same: { creation_token: web }, different: { creation_token: api } }

  - id: aws-efs-mount-target
    kind: unique
    fact: A file system has one mount target in a zone, and so in a subnet.
    error: MountTargetConflict
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/CreateMountTarget
    place: global
    type: aws_efs_mount_target
    key: [file_system_id, subnet_id]
    examples: { same: { file_system_id: id-1, subnet_id: id-1 }, different: { subnet_id: id-2 } }

  - id: aws-efs-file-system-policy
    kind: clobber
    fact: 'A file system has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/PutFileSystemPolicy
    place: global
    type: aws_efs_file_system_policy
    key: file_system_id
    examples: { same: { file_system_id: id-1 }, different: { file_system_id: id-2 } }

  - id: aws-efs-backup-policy
    kind: clobber
    fact: 'A file system has one backup policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/PutBackupPolicy
    place: global
    type: aws_efs_backup_policy
    key: file_system_id
    examples: { same: { file_system_id: id-1 }, different: { file_system_id: id-2 } }

  - id: aws-efs-file-system-in-use
    kind: in-use
    fact: A file system cannot be deleted while it has mount targets.
    error: FileSystemInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/DeleteFileSystem
    place: global
    target: { type: aws_efs_file_system, key: id }
    referrers:
      - { type: aws_efs_mount_target, key: file_system_id, recreatable: true }
    examples: { target: {}, referrer: { file_system_id: =target.id } }
