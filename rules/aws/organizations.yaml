version: 1
rules:
  - id: aws-organizations-policy-name
    kind: unique
    fact: The name of a policy is unique in its organization and type.
    error: DuplicatePolicyException
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/CreatePolicy
    place: account
    type: aws_organizations_policy
    scope: { from: type, default: SERVICE_CONTROL_POLICY }
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-organizations-organizational-unit-name
    kind: unique
    fact: The name of an organizational unit is unique in its parent.
    error: DuplicateOrganizationalUnitException
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/CreateOrganizationalUnit
    place: global
    type: aws_organizations_organizational_unit
    scope: parent_id
    key: name
    examples: { same: { parent_id: id-1, name: web }, different: { name: api } }

  - id: aws-organizations-account
    kind: unique
    fact: An email address belongs to one account.
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/CreateAccount
    place: global
    type: aws_organizations_account
    key: { from: email, ignore_case: true }
    examples: { same: { email: a@example.com }, different: { email: b@example.com } }

  - id: aws-organizations-policy-attachment
    kind: unique
    fact: A policy is attached to a target once.
    error: DuplicatePolicyAttachmentException
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/AttachPolicy
    place: global
    type: aws_organizations_policy_attachment
    key: [target_id, policy_id]
    examples: { same: { target_id: id-1, policy_id: id-1 }, different: { policy_id: id-2 } }

  - id: aws-organizations-delegated-administrator
    kind: unique
    fact: An account is registered as a service's administrator once.
    error: AccountAlreadyRegisteredException
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/RegisterDelegatedAdministrator
    place: global
    type: aws_organizations_delegated_administrator
    key: [account_id, service_principal]
    examples: { same: { account_id: '111111111111', service_principal: web }, different: { service_principal: api } }

  - id: aws-organizations-resource-policy
    kind: clobber
    fact: 'An organization has one resource policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/PutResourcePolicy
    place: account
    type: aws_organizations_resource_policy
    examples: { same: {}, quiet: { aws_organizations_resource_policy.a: { replace: {} } } }

  - id: aws-organizations-policy-in-use
    kind: in-use
    fact: A policy cannot be deleted while it is attached.
    error: PolicyInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/DeletePolicy
    place: global
    target: { type: aws_organizations_policy, key: id }
    referrers:
      - { type: aws_organizations_policy_attachment, key: policy_id }
    examples: { target: {}, referrer: { policy_id: =target.id } }

  - id: aws-organizations-organizational-unit-in-use
    kind: in-use
    fact: An organizational unit cannot be deleted while it holds accounts or other units.
    error: OrganizationalUnitNotEmptyException
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/DeleteOrganizationalUnit
    place: global
    target: { type: aws_organizations_organizational_unit, key: id }
    referrers:
      - { type: [aws_organizations_account, aws_organizations_organizational_unit], key: parent_id }
    examples: { target: {}, referrer: { parent_id: =target.id } }

  - id: aws-account-alternate-contact
    kind: clobber
    fact: 'An account has one alternate contact of each type: a create overwrites it, and a delete clears it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/account-2021-02-01/PutAlternateContact
    place: account
    type: aws_account_alternate_contact
    key: [{ from: account_id, default: own }, alternate_contact_type]
    examples: { same: { alternate_contact_type: web }, different: { alternate_contact_type: api } }

  - id: aws-ram-principal-association
    kind: unique
    fact: A principal is associated with a resource share once.
    source: https://docs.aws.amazon.com/goto/WebAPI/ram-2018-01-04/AssociateResourceShare
    place: global
    type: aws_ram_principal_association
    key: [resource_share_arn, principal]
    recreatable: true
    examples: { same: { resource_share_arn: arn-1, principal: web }, different: { principal: api } }

  - id: aws-ram-resource-association
    kind: unique
    fact: A resource is associated with a resource share once.
    source: https://docs.aws.amazon.com/goto/WebAPI/ram-2018-01-04/AssociateResourceShare
    place: global
    type: aws_ram_resource_association
    key: [resource_share_arn, resource_arn]
    recreatable: true
    examples: { same: { resource_share_arn: arn-1, resource_arn: arn-1 }, different: { resource_arn: arn-2 } }

  - id: aws-organization-first
    kind: missing
    fact: An organization must exist before it gets policies, accounts, rules or administrators.
    error: AWSOrganizationsNotInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/organizations-2016-11-28/CreatePolicy
    place: account
    every: true
    target: { type: aws_organizations_organization, key: { template: organization } }
    referrers:
      - {
          type:
            [
              aws_organizations_policy,
              aws_organizations_account,
              aws_organizations_delegated_administrator,
              aws_config_organization_managed_rule,
              aws_config_organization_custom_rule,
              aws_config_organization_conformance_pack,
              aws_guardduty_organization_admin_account,
              aws_securityhub_organization_admin_account,
              aws_detective_organization_admin_account,
            ],
          key: { template: organization },
        }
    examples: { target: {}, referrer: {} }
