version: 1
rules:
  - id: aws-key-pair-name
    kind: unique
    fact: The name of a key pair is unique in its account and region.
    error: InvalidKeyPair.Duplicate
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ImportKeyPair
    type: aws_key_pair
    key: key_name
    examples: { same: { key_name: web }, different: { key_name: api } }

  - id: aws-key-pair-missing
    kind: missing
    fact: A key pair must exist before an instance is launched with it.
    error: InvalidKeyPair.NotFound
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RunInstances
    target: { type: aws_key_pair, key: key_name }
    referrers:
      - { type: aws_instance, key: key_name }
    examples: { target: { key_name: web }, referrer: { key_name: =target.key_name } }

  - id: aws-launch-template-name
    kind: unique
    fact: The name of a launch template is unique in its account and region.
    error: InvalidLaunchTemplateName.AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateLaunchTemplate
    type: aws_launch_template
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-launch-template-missing
    kind: missing
    fact: A launch template must exist before a group or an instance names it.
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/CreateAutoScalingGroup
    target: { type: aws_launch_template, key: name }
    referrers:
      - type: aws_autoscaling_group
        key:
          from:
            - launch_template.name
            - mixed_instances_policy.launch_template.launch_template_specification.launch_template_name
      - { type: [aws_instance, aws_eks_node_group], key: launch_template.name }
    examples: { target: { name: web }, referrer: { launch_template: [{ name: =target.name }] } }

  - id: aws-placement-group-name
    kind: unique
    fact: The name of a placement group is unique in its account and region.
    error: InvalidPlacementGroup.Duplicate
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreatePlacementGroup
    type: aws_placement_group
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-placement-group-in-use
    kind: in-use
    fact: A placement group cannot be deleted while it has instances.
    error: InvalidPlacementGroup.InUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeletePlacementGroup
    target: { type: aws_placement_group, key: name }
    referrers:
      - { type: [aws_instance, aws_autoscaling_group], key: placement_group }
    examples: { target: { name: web }, referrer: { placement_group: =target.name } }

  - id: aws-ami-name
    kind: unique
    fact: The name of an image is unique in its account and region.
    error: InvalidAMIName.Duplicate
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RegisterImage
    type: [aws_ami, aws_ami_copy, aws_ami_from_instance]
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ami-launch-permission
    kind: clobber
    fact: Sharing an image a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyImageAttribute
    place: global
    type: aws_ami_launch_permission
    key: [image_id, { from: [account_id, group, organization_arn, organizational_unit_arn] }]
    recreatable: true
    examples: { same: { image_id: id-1, account_id: '111111111111' }, different: { account_id: '222222222222' } }

  - id: aws-ebs-snapshot-in-use
    kind: in-use
    fact: A snapshot cannot be deleted while a registered image uses it.
    error: InvalidSnapshot.InUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteSnapshot
    place: global
    target: { type: [aws_ebs_snapshot, aws_ebs_snapshot_copy], key: id }
    referrers:
      - { type: aws_ami, key: ebs_block_device.snapshot_id }
    examples: { target: {}, referrer: { ebs_block_device: [{ snapshot_id: =target.id }] } }

  - id: aws-volume-one-instance
    kind: exclusive
    fact: A volume is attached to one instance at a time, unless Multi-Attach is on.
    error: VolumeInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachVolume
    place: global
    type: aws_volume_attachment
    key: volume_id
    owner: instance_id
    recreatable: true
    examples:
      fires:
        aws_volume_attachment.a: { delete: { volume_id: id-1, instance_id: old } }
        aws_volume_attachment.b: { create: { volume_id: id-1, instance_id: new } }
      quiet:
        aws_volume_attachment.a: { delete: { volume_id: id-1, instance_id: old } }
        aws_volume_attachment.b: { create: { volume_id: id-2, instance_id: new } }

  - id: aws-instance-device-one-volume
    kind: exclusive
    fact: A device name of an instance holds one volume at a time.
    error: is already in use
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachVolume
    place: global
    type: aws_volume_attachment
    key: [instance_id, device_name]
    owner: volume_id
    recreatable: true
    examples:
      fires:
        aws_volume_attachment.a: { delete: { instance_id: id-1, device_name: web, volume_id: old } }
        aws_volume_attachment.b: { create: { instance_id: id-1, device_name: web, volume_id: new } }
      quiet:
        aws_volume_attachment.a: { delete: { instance_id: id-1, device_name: web, volume_id: old } }
        aws_volume_attachment.b: { create: { instance_id: id-2, device_name: web, volume_id: new } }

  - id: aws-volume-attachment
    kind: clobber
    fact: Attaching a volume to the same device a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachVolume
    place: global
    type: aws_volume_attachment
    key: [instance_id, device_name, volume_id]
    recreatable: true
    examples: { same: { instance_id: id-1, device_name: web, volume_id: id-1 }, different: { volume_id: id-2 } }

  - id: aws-ebs-volume-in-use
    kind: in-use
    fact: A volume cannot be deleted while it is attached.
    error: VolumeInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteVolume
    place: global
    target: { type: aws_ebs_volume, key: id }
    referrers:
      - { type: aws_volume_attachment, key: volume_id, recreatable: true }
    examples: { target: {}, referrer: { volume_id: =target.id } }

  - id: aws-network-interface-attachment
    kind: unique
    fact: A network interface is attached to one instance, once.
    error: InvalidNetworkInterface.InUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachNetworkInterface
    place: global
    type: aws_network_interface_attachment
    key: network_interface_id
    recreatable: true
    examples: { same: { network_interface_id: id-1 }, different: { network_interface_id: id-2 } }

  - id: aws-instance-device-one-interface
    kind: exclusive
    fact: A device index of an instance holds one network interface at a time.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachNetworkInterface
    place: global
    type: aws_network_interface_attachment
    scope: network_card_index
    key: [instance_id, device_index]
    owner: network_interface_id
    recreatable: true
    examples:
      fires:
        aws_network_interface_attachment.a:
          delete: { network_card_index: 10, instance_id: id-1, device_index: 10, network_interface_id: old }
        aws_network_interface_attachment.b:
          create: { network_card_index: 10, instance_id: id-1, device_index: 10, network_interface_id: new }
      quiet:
        aws_network_interface_attachment.a:
          delete: { network_card_index: 10, instance_id: id-1, device_index: 10, network_interface_id: old }
        aws_network_interface_attachment.b:
          create: { network_card_index: 10, instance_id: id-2, device_index: 10, network_interface_id: new }

  - id: aws-instance-network-interface
    kind: unique
    fact: A network interface belongs to one instance at a time.
    error: InvalidNetworkInterface.InUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RunInstances
    place: global
    type: aws_instance
    key: { from: [network_interface.network_interface_id, primary_network_interface.network_interface_id] }
    names: false
    examples:
      same: { network_interface: [{ network_interface_id: id-1 }] }
      different: { network_interface: [{ network_interface_id: id-2 }] }

  - id: aws-instance-private-ip
    kind: unique
    fact: A private address in a subnet belongs to one instance.
    error: InvalidIPAddress.InUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RunInstances
    place: global
    type: aws_instance
    scope: subnet_id
    key: private_ip
    names: false
    examples: { same: { subnet_id: subnet-1, private_ip: '10.0.1.10' }, different: { private_ip: '10.0.1.11' } }

  - id: aws-network-interface-private-ip
    kind: unique
    fact: A private address in a subnet belongs to one network interface.
    error: InvalidIPAddress.InUse
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateNetworkInterface
    place: global
    type: aws_network_interface
    scope: subnet_id
    key: { from: [private_ips, private_ip_list] }
    names: false
    examples: { same: { subnet_id: subnet-1, private_ips: ['10.0.1.10'] }, different: { private_ips: ['10.0.1.11'] } }

  - id: aws-eip-one-holder
    kind: exclusive
    fact: An Elastic IP address is associated with one interface, and is not taken from it when reassociation is off.
    error: Resource.AlreadyAssociated
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateAddress
    place: global
    type: aws_eip_association
    when: { allow_reassociation: false }
    key: allocation_id
    owner: { from: [instance_id, network_interface_id], first: true }
    recreatable: true
    examples:
      fires:
        aws_eip_association.a: { delete: { allow_reassociation: false, allocation_id: id-1, instance_id: old } }
        aws_eip_association.b: { create: { allow_reassociation: false, allocation_id: id-1, instance_id: new } }
      quiet:
        aws_eip_association.a: { delete: { allow_reassociation: false, allocation_id: id-1, instance_id: old } }
        aws_eip_association.b: { create: { allow_reassociation: false, allocation_id: id-2, instance_id: new } }

  - id: aws-eip-in-use
    kind: in-use
    fact: An Elastic IP address cannot be released while a NAT gateway or a load balancer holds it.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ReleaseAddress
    place: global
    target: { type: aws_eip, key: { from: [id, allocation_id] } }
    referrers:
      - { type: aws_nat_gateway, key: { from: [allocation_id, secondary_allocation_ids] } }
      - { type: aws_lb, key: subnet_mapping.allocation_id }
      - { type: aws_transfer_server, key: endpoint_details.address_allocation_ids }
    examples: { target: {}, referrer: { allocation_id: =target.id } }

  - id: aws-ec2-tag
    kind: clobber
    fact: 'A resource has one tag with a key: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTags
    place: global
    type: aws_ec2_tag
    key: [resource_id, key]
    recreatable: true
    examples: { same: { resource_id: id-1, key: web }, different: { key: api } }

  - id: aws-ebs-encryption-by-default
    kind: clobber
    fact: 'A region of an account has one setting for EBS encryption by default: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnableEbsEncryptionByDefault
    type: aws_ebs_encryption_by_default
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ebs-default-kms-key
    kind: clobber
    fact: 'A region of an account has one default key for EBS: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyEbsDefaultKmsKeyId
    type: aws_ebs_default_kms_key
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ebs-snapshot-block-public-access
    kind: clobber
    fact: 'A region of an account has one setting for public snapshots: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnableSnapshotBlockPublicAccess
    type: aws_ebs_snapshot_block_public_access
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ec2-instance-metadata-defaults
    kind: clobber
    fact: 'A region of an account has one set of instance metadata defaults: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyInstanceMetadataDefaults
    type: aws_ec2_instance_metadata_defaults
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ec2-serial-console-access
    kind: clobber
    fact: 'A region of an account has one setting for the serial console: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnableSerialConsoleAccess
    type: aws_ec2_serial_console_access
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-vpc-block-public-access-options
    kind: clobber
    fact: 'A region of an account has one setting for public access to its VPCs: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyVpcBlockPublicAccessOptions
    type: aws_vpc_block_public_access_options
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }
