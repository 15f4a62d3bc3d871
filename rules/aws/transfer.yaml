version: 1
rules:
  - id: aws-transfer-user-children
    kind: lost-child
    fact: Deleting a Transfer user removes its SSH keys.
    source: https://docs.aws.amazon.com/goto/WebAPI/transfer-2018-11-05/DeleteUser
    place: global
    target: { type: aws_transfer_user, key: [server_id, user_name] }
    referrers:
      - { type: aws_transfer_ssh_key, key: [server_id, user_name], recreatable: true }
    examples:
      target: { server_id: id-1, user_name: web }
      referrer: { server_id: =target.server_id, user_name: =target.user_name }
