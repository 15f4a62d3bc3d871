# Types with no remote object behind them. A check does not list them as uncovered. A final * stands for any text.
version: 1
inert:
  - terraform_data
  - null_*
  - random_*
  - time_*
  - tls_*
  - cloudinit_config
  - pulumi:pulumi:Stack
  - pulumi:pulumi:StackReference
  - pulumi:providers:*
  - 'null:index*'
  - random:index*
  - time:index*
  - tls:index*
  - cloudinit:index*
