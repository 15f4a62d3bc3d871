version: 1
rules:
  - id: aws-ssm-parameter-name
    kind: unique
    fact: The name of a parameter is unique in its account and region.
    error: ParameterAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/PutParameter
    holders:
      - { type: aws_ssm_parameter, when: { overwrite: { not: true } }, key: name }
      - { type: aws_ssm_parameter, when: { overwrite: true }, key: name, owner: overwrite }
    examples:
      same: { name: /web/url }
      different: { name: /api/url }
      fires:
        aws_ssm_parameter.a: { delete: { name: /web/url, overwrite: true } }
        aws_ssm_parameter.b: { create: { name: /web/url } }
      quiet:
        aws_ssm_parameter.a: { delete: { name: /web/url, overwrite: true } }
        aws_ssm_parameter.b: { create: { name: /web/url, overwrite: true } }

  - id: aws-ssm-parameter-name-overwrite
    kind: clobber
    fact: With overwrite, creating a parameter overwrites the one that has its name, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/PutParameter
    type: aws_ssm_parameter
    when: { overwrite: true }
    key: name
    examples: { same: { name: /web/url, overwrite: true }, different: { name: /api/url } }

  - id: aws-ssm-document-name
    kind: unique
    fact: The name of a document is unique in its account and region.
    error: DocumentAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/CreateDocument
    type: aws_ssm_document
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ssm-service-setting
    kind: clobber
    fact: 'A region of an account has one value for each service setting: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/UpdateServiceSetting
    type: aws_ssm_service_setting
    key: setting_id
    examples: { same: { setting_id: id-1 }, different: { setting_id: id-2 } }

  - id: aws-ssm-default-patch-baseline
    kind: clobber
    fact: 'An operating system has one default patch baseline: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/RegisterDefaultPatchBaseline
    type: aws_ssm_default_patch_baseline
    key: operating_system
    examples: { same: { operating_system: web }, different: { operating_system: api } }

  - id: aws-ssm-patch-group
    kind: unique
    fact: A patch group is registered with a baseline once.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/RegisterPatchBaselineForPatchGroup
    place: global
    type: aws_ssm_patch_group
    key: [baseline_id, patch_group]
    recreatable: true
    examples: { same: { baseline_id: id-1, patch_group: web }, different: { patch_group: api } }

  - id: aws-ssm-patch-baseline-in-use
    kind: in-use
    fact: A patch baseline cannot be deleted while a patch group is registered with it.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/DeletePatchBaseline
    place: global
    target: { type: aws_ssm_patch_baseline, key: id }
    referrers:
      - { type: aws_ssm_patch_group, key: baseline_id, recreatable: true }
    examples: { target: {}, referrer: { baseline_id: =target.id } }

  - id: aws-ssm-document-missing
    kind: missing
    fact: A document must exist before an association names it.
    error: InvalidDocument
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/CreateAssociation
    target: { type: aws_ssm_document, key: name }
    referrers:
      - { type: aws_ssm_association, key: name }
    examples: { target: { name: web }, referrer: { name: =target.name } }

  - id: aws-ssm-document-associations
    kind: lost-child
    fact: Deleting a document deletes its associations.
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/DeleteDocument
    target: { type: aws_ssm_document, key: name }
    referrers:
      - { type: aws_ssm_association, key: { from: name, through: name } }
    examples: { target: { name: one }, referrer: { name: =target.name } }
