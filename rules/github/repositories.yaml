version: 1
rules:
  - id: github-repository-name
    kind: unique
    fact: A repository's name is unique for its owner, in any case.
    error: name already exists on this account
    source: https://docs.github.com/en/rest/repos/repos#create-an-organization-repository
    type: github_repository
    key: { from: name, ignore_case: true }
    examples: { same: { name: one }, different: { name: two } }

  - id: github-repository-contents
    kind: lost-child
    fact: Deleting a repository deletes its branches, settings, secrets and grants of access.
    source: https://docs.github.com/en/rest/repos/repos#delete-a-repository
    target:
      { type: github_repository, key: { from: name, ignore_case: true }, when: { archive_on_destroy: { not: 'true' } } }
    referrers:
      - {
          type:
            [
              github_actions_secret,
              github_actions_variable,
              github_actions_environment_secret,
              github_actions_environment_variable,
              github_actions_repository_permissions,
              github_actions_repository_access_level,
              github_actions_repository_oidc_subject_claim_customization_template,
              github_app_installation_repository,
              github_branch,
              github_branch_default,
              github_branch_protection_v3,
              github_codespaces_secret,
              github_dependabot_secret,
              github_issue,
              github_issue_label,
              github_issue_labels,
              github_release,
              github_repository_autolink_reference,
              github_repository_collaborator,
              github_repository_collaborators,
              github_repository_dependabot_security_updates,
              github_repository_deploy_key,
              github_repository_deployment_branch_policy,
              github_repository_environment,
              github_repository_environment_deployment_policy,
              github_repository_file,
              github_repository_milestone,
              github_repository_ruleset,
              github_repository_topics,
              github_repository_webhook,
              github_team_repository,
            ],
          key: { from: repository, ignore_case: true },
        }
      - { type: github_branch_protection, key: { from: repository_id, ignore_case: true } }
    examples: { target: { name: one }, referrer: { repository: =target.name } }

  - id: github-repository-exists
    kind: missing
    fact: A repository must exist before anything is made in it.
    error: 404 Not Found
    source: https://docs.github.com/en/rest/repos/repos#get-a-repository
    target: { type: github_repository, key: { from: name, ignore_case: true } }
    referrers:
      - {
          type:
            [
              github_actions_secret,
              github_actions_variable,
              github_actions_environment_secret,
              github_actions_environment_variable,
              github_actions_repository_permissions,
              github_actions_repository_access_level,
              github_actions_repository_oidc_subject_claim_customization_template,
              github_app_installation_repository,
              github_branch,
              github_branch_default,
              github_branch_protection_v3,
              github_codespaces_secret,
              github_dependabot_secret,
              github_issue,
              github_issue_label,
              github_issue_labels,
              github_release,
              github_repository_autolink_reference,
              github_repository_collaborator,
              github_repository_collaborators,
              github_repository_dependabot_security_updates,
              github_repository_deploy_key,
              github_repository_deployment_branch_policy,
              github_repository_environment,
              github_repository_environment_deployment_policy,
              github_repository_file,
              github_repository_milestone,
              github_repository_ruleset,
              github_repository_topics,
              github_repository_webhook,
              github_team_repository,
            ],
          key: { from: repository, ignore_case: true },
        }
      - { type: github_branch_protection, key: { from: repository_id, ignore_case: true } }
    examples: { target: { name: one }, referrer: { repository: =target.name } }

  - id: github-branch-name
    kind: clobber
    fact: The provider takes over a branch that already has the name, and deleting the old entry then deletes it.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_branch.go
    type: github_branch
    scope: { from: repository, ignore_case: true }
    key: branch
    examples: { same: { repository: main, branch: one }, different: { branch: two } }

  - id: github-branch-exists
    kind: missing
    fact: A branch must exist before it is made the default, is branched from or is protected through the REST API.
    source: https://docs.github.com/en/rest/branches/branches#get-a-branch
    target: { type: github_branch, scope: { from: repository, ignore_case: true }, key: branch }
    referrers:
      - { type: github_branch_protection_v3, scope: { from: repository, ignore_case: true }, key: branch }
      - {
          type: github_branch_default,
          scope: { from: repository, ignore_case: true },
          key: branch,
          when: { rename: { not: 'true' } },
        }
      - { type: github_branch, scope: { from: repository, ignore_case: true }, key: source_branch }
    examples: { target: { repository: main, branch: one }, referrer: { repository: main, branch: =target.branch } }

  - id: github-branch-protection-pattern
    kind: unique
    fact: A repository has one branch protection rule for a pattern.
    error: Name already protected
    source: https://docs.github.com/en/graphql/reference/mutations#createbranchprotectionrule
    type: github_branch_protection
    scope: repository_id
    key: pattern
    examples: { same: { repository_id: main, pattern: one }, different: { pattern: two } }

  - id: github-branch-protection
    kind: clobber
    fact: Protecting a branch overwrites its protection, and deleting the old entry removes it.
    source: https://docs.github.com/en/rest/branches/branch-protection#update-branch-protection
    type: github_branch_protection_v3
    scope: { from: repository, ignore_case: true }
    key: branch
    examples: { same: { repository: main, branch: one }, different: { branch: two } }

  - id: github-repository-ruleset-name
    kind: unique
    fact: A ruleset's name is unique in its repository.
    source: https://docs.github.com/en/rest/repos/rules#create-a-repository-ruleset
    type: github_repository_ruleset
    scope: { from: repository, ignore_case: true }
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { repository: main, name: one }, different: { name: two } }

  - id: github-organization-ruleset-name
    kind: unique
    fact: A ruleset's name is unique in its organization.
    source: https://docs.github.com/en/rest/orgs/rules#create-an-organization-repository-ruleset
    type: github_organization_ruleset
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }

  - id: github-repository-file
    kind: clobber
    fact: With overwrite_on_create, a new file overwrites the one at its path, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/repos/contents#create-or-update-file-contents
    type: github_repository_file
    scope: [{ from: repository, ignore_case: true }, branch]
    key: file
    when: { overwrite_on_create: 'true' }
    examples:
      same: { repository: main, branch: main, overwrite_on_create: true, file: one }
      different: { file: two }

  - id: github-repository-file-path
    kind: unique
    fact: Without overwrite_on_create, the provider refuses to create a file that the branch already has.
    source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/repository_file
    type: github_repository_file
    scope: [{ from: repository, ignore_case: true }, branch]
    key: file
    when: { overwrite_on_create: { not: 'true' } }
    examples: { same: { repository: main, branch: main, file: one }, different: { file: two } }

  - id: github-issue-label-name
    kind: clobber
    fact: The provider takes over a label that already has the name, and deleting the old entry then deletes it.
    source: https://github.com/integrations/terraform-provider-github/blob/main/github/resource_github_issue_label.go
    type: github_issue_label
    scope: { from: repository, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { repository: main, name: one }, different: { name: two } }

  - id: github-milestone-title
    kind: unique
    fact: A milestone's title is unique in its repository.
    error: already_exists
    source: https://docs.github.com/en/rest/issues/milestones#create-a-milestone
    type: github_repository_milestone
    scope: [{ from: owner, ignore_case: true }, { from: repository, ignore_case: true }]
    key: title
    examples: { same: { owner: main, repository: main, title: one }, different: { title: two } }

  - id: github-release-tag
    kind: unique
    fact: A tag has one published release.
    error: already_exists
    source: https://docs.github.com/en/rest/releases/releases#create-a-release
    type: github_release
    scope: { from: repository, ignore_case: true }
    key: tag_name
    when: { draft: { not: 'true' } }
    examples: { same: { repository: main, tag_name: one }, different: { tag_name: two } }

  - id: github-autolink-prefix
    kind: unique
    fact: A repository has one autolink for a prefix.
    error: already_exists
    source: https://docs.github.com/en/rest/repos/autolinks#create-an-autolink-reference-for-a-repository
    type: github_repository_autolink_reference
    scope: { from: repository, ignore_case: true }
    key: key_prefix
    examples: { same: { repository: main, key_prefix: one }, different: { key_prefix: two } }

  - id: github-deploy-key
    kind: unique
    fact: A public key is the deploy key of one repository, or the key of one user.
    error: key is already in use
    source: https://docs.github.com/en/authentication/troubleshooting-ssh/error-key-already-in-use
    type: [github_repository_deploy_key, github_user_ssh_key]
    key: { from: key, pattern: 'AAAA[A-Za-z0-9+/=]+' }
    examples: { same: { key: ssh-ed25519 AAAAone }, different: { key: ssh-ed25519 AAAAtwo } }

  - id: github-repository-topics
    kind: clobber
    fact: A repository has one list of topics, which deleting the old entry resets.
    source: https://docs.github.com/en/rest/repos/repos#replace-all-repository-topics
    type: github_repository_topics
    key: { from: repository, ignore_case: true }
    examples: { same: { repository: one }, different: { repository: two } }

  - id: github-repository-labels
    kind: clobber
    fact: A repository has one set of labels, which deleting the old entry resets.
    source: https://docs.github.com/en/rest/issues/labels#delete-a-label
    type: github_issue_labels
    key: { from: repository, ignore_case: true }
    examples: { same: { repository: one }, different: { repository: two } }

  - id: github-repository-collaborators
    kind: clobber
    fact: A repository has one set of collaborators, which deleting the old entry resets.
    source: https://docs.github.com/en/rest/collaborators/collaborators#remove-a-repository-collaborator
    type: github_repository_collaborators
    key: { from: repository, ignore_case: true }
    examples: { same: { repository: one }, different: { repository: two } }

  - id: github-repository-actions-permissions
    kind: clobber
    fact: A repository has one Actions policy, which deleting the old entry resets.
    source: https://docs.github.com/en/rest/actions/permissions#set-github-actions-permissions-for-a-repository
    type: github_actions_repository_permissions
    key: { from: repository, ignore_case: true }
    examples: { same: { repository: one }, different: { repository: two } }

  - id: github-repository-actions-access-level
    kind: clobber
    fact: A repository has one level of access for outside workflows, which deleting the old entry resets.
    source: https://docs.github.com/en/rest/actions/permissions#set-the-level-of-access-for-workflows-outside-of-the-repository
    type: github_actions_repository_access_level
    key: { from: repository, ignore_case: true }
    examples: { same: { repository: one }, different: { repository: two } }

  - id: github-repository-oidc-template
    kind: clobber
    fact: A repository has one template for the OIDC subject claim, which deleting the old entry resets.
    source: https://docs.github.com/en/rest/actions/oidc#set-the-customization-template-for-an-oidc-subject-claim-for-a-repository
    type: github_actions_repository_oidc_subject_claim_customization_template
    key: { from: repository, ignore_case: true }
    examples: { same: { repository: one }, different: { repository: two } }

  - id: github-repository-security-updates
    kind: clobber
    fact: A repository has one switch for Dependabot security updates, which deleting the old entry resets.
    source: https://docs.github.com/en/rest/repos/repos#enable-dependabot-security-updates
    type: github_repository_dependabot_security_updates
    key: { from: repository, ignore_case: true }
    examples: { same: { repository: one }, different: { repository: two } }
