version: 1
rules:
  - id: github-actions-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the repository, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/actions/secrets#create-or-update-a-repository-secret
    type: github_actions_secret
    scope: { from: repository, ignore_case: true }
    key: { from: secret_name, ignore_case: true }
    examples: { same: { repository: main, secret_name: one }, different: { secret_name: two } }

  - id: github-actions-environment-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the environment, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/actions/secrets#create-or-update-an-environment-secret
    type: github_actions_environment_secret
    scope: [{ from: repository, ignore_case: true }, { from: environment, ignore_case: true }]
    key: { from: secret_name, ignore_case: true }
    examples: { same: { repository: main, environment: main, secret_name: one }, different: { secret_name: two } }

  - id: github-actions-organization-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the organization, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/actions/secrets#create-or-update-an-organization-secret
    type: github_actions_organization_secret
    key: { from: secret_name, ignore_case: true }
    examples: { same: { secret_name: one }, different: { secret_name: two } }

  - id: github-dependabot-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the repository, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/dependabot/secrets#create-or-update-a-repository-secret
    type: github_dependabot_secret
    scope: { from: repository, ignore_case: true }
    key: { from: secret_name, ignore_case: true }
    examples: { same: { repository: main, secret_name: one }, different: { secret_name: two } }

  - id: github-dependabot-organization-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the organization, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/dependabot/secrets#create-or-update-an-organization-secret
    type: github_dependabot_organization_secret
    key: { from: secret_name, ignore_case: true }
    examples: { same: { secret_name: one }, different: { secret_name: two } }

  - id: github-codespaces-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the repository, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/codespaces/repository-secrets#create-or-update-a-repository-secret
    type: github_codespaces_secret
    scope: { from: repository, ignore_case: true }
    key: { from: secret_name, ignore_case: true }
    examples: { same: { repository: main, secret_name: one }, different: { secret_name: two } }

  - id: github-codespaces-organization-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the organization, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/codespaces/organization-secrets#create-or-update-an-organization-secret
    type: github_codespaces_organization_secret
    key: { from: secret_name, ignore_case: true }
    examples: { same: { secret_name: one }, different: { secret_name: two } }

  - id: github-codespaces-user-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the account, and deleting the old entry then removes it.
    source: https://docs.github.com/en/rest/codespaces/secrets#create-or-update-a-secret-for-the-authenticated-user
    type: github_codespaces_user_secret
    key: { from: secret_name, ignore_case: true }
    examples: { same: { secret_name: one }, different: { secret_name: two } }

  - id: github-actions-secret-repositories
    kind: clobber
    fact: An organization secret has one list of repositories, which deleting the old entry empties.
    source: https://docs.github.com/en/rest/actions/secrets#set-selected-repositories-for-an-organization-secret
    type: github_actions_organization_secret_repositories
    key: { from: secret_name, ignore_case: true }
    examples: { same: { secret_name: one }, different: { secret_name: two } }

  - id: github-actions-secret-access
    kind: lost-child
    fact: An organization secret's list of repositories goes with it.
    source: https://docs.github.com/en/rest/actions/secrets#set-selected-repositories-for-an-organization-secret
    target: { type: github_actions_organization_secret, key: { from: secret_name, ignore_case: true } }
    referrers:
      - {
          type: github_actions_organization_secret_repositories,
          key: { from: secret_name, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { secret_name: one }, referrer: { secret_name: =target.secret_name } }

  - id: github-dependabot-secret-repositories
    kind: clobber
    fact: An organization secret has one list of repositories, which deleting the old entry empties.
    source: https://docs.github.com/en/rest/dependabot/secrets#set-selected-repositories-for-an-organization-secret
    type: github_dependabot_organization_secret_repositories
    key: { from: secret_name, ignore_case: true }
    examples: { same: { secret_name: one }, different: { secret_name: two } }

  - id: github-dependabot-secret-access
    kind: lost-child
    fact: An organization secret's list of repositories goes with it.
    source: https://docs.github.com/en/rest/dependabot/secrets#set-selected-repositories-for-an-organization-secret
    target: { type: github_dependabot_organization_secret, key: { from: secret_name, ignore_case: true } }
    referrers:
      - {
          type: github_dependabot_organization_secret_repositories,
          key: { from: secret_name, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { secret_name: one }, referrer: { secret_name: =target.secret_name } }

  - id: github-codespaces-secret-repositories
    kind: clobber
    fact: An organization secret has one list of repositories, which deleting the old entry empties.
    source: https://docs.github.com/en/rest/codespaces/organization-secrets#set-selected-repositories-for-an-organization-secret
    type: github_codespaces_organization_secret_repositories
    key: { from: secret_name, ignore_case: true }
    examples: { same: { secret_name: one }, different: { secret_name: two } }

  - id: github-codespaces-secret-access
    kind: lost-child
    fact: An organization secret's list of repositories goes with it.
    source: https://docs.github.com/en/rest/codespaces/organization-secrets#set-selected-repositories-for-an-organization-secret
    target: { type: github_codespaces_organization_secret, key: { from: secret_name, ignore_case: true } }
    referrers:
      - {
          type: github_codespaces_organization_secret_repositories,
          key: { from: secret_name, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { secret_name: one }, referrer: { secret_name: =target.secret_name } }

  - id: github-actions-variable
    kind: unique
    fact: A variable's name is unique in its repository, in any case.
    source: https://docs.github.com/en/rest/actions/variables#create-a-repository-variable
    type: github_actions_variable
    scope: { from: repository, ignore_case: true }
    key: { from: variable_name, ignore_case: true }
    examples: { same: { repository: main, variable_name: one }, different: { variable_name: two } }

  - id: github-actions-environment-variable
    kind: unique
    fact: A variable's name is unique in its environment, in any case.
    source: https://docs.github.com/en/rest/actions/variables#create-an-environment-variable
    type: github_actions_environment_variable
    scope: [{ from: repository, ignore_case: true }, { from: environment, ignore_case: true }]
    key: { from: variable_name, ignore_case: true }
    examples:
      same: { repository: main, environment: main, variable_name: one }
      different: { variable_name: two }

  - id: github-actions-organization-variable
    kind: unique
    fact: A variable's name is unique in its organization, in any case.
    source: https://docs.github.com/en/rest/actions/variables#create-an-organization-variable
    type: github_actions_organization_variable
    key: { from: variable_name, ignore_case: true }
    examples: { same: { variable_name: one }, different: { variable_name: two } }

  - id: github-environment-name
    kind: clobber
    fact: Creating an environment updates the one of that name, and deleting the old entry then removes it with its secrets.
    source: https://docs.github.com/en/rest/deployments/environments#create-or-update-an-environment
    type: github_repository_environment
    scope: { from: repository, ignore_case: true }
    key: { from: environment, ignore_case: true }
    examples: { same: { repository: main, environment: one }, different: { environment: two } }

  - id: github-environment-contents
    kind: lost-child
    fact: Deleting an environment deletes its secrets, variables and branch policies.
    source: https://docs.github.com/en/rest/deployments/environments#delete-an-environment
    target:
      {
        type: github_repository_environment,
        scope: { from: repository, ignore_case: true },
        key: { from: environment, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              github_actions_environment_secret,
              github_actions_environment_variable,
              github_repository_environment_deployment_policy,
            ],
          scope: { from: repository, ignore_case: true },
          key: { from: environment, ignore_case: true },
        }
      - {
          type: github_repository_deployment_branch_policy,
          scope: { from: repository, ignore_case: true },
          key: { from: environment_name, ignore_case: true },
        }
    examples:
      target: { repository: main, environment: one }
      referrer: { repository: main, environment: =target.environment }

  - id: github-environment-exists
    kind: missing
    fact: An environment must exist before it is given a secret, a variable or a branch policy.
    error: 404 Not Found
    source: https://docs.github.com/en/rest/deployments/environments#get-an-environment
    target:
      {
        type: github_repository_environment,
        scope: { from: repository, ignore_case: true },
        key: { from: environment, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              github_actions_environment_secret,
              github_actions_environment_variable,
              github_repository_environment_deployment_policy,
            ],
          scope: { from: repository, ignore_case: true },
          key: { from: environment, ignore_case: true },
        }
      - {
          type: github_repository_deployment_branch_policy,
          scope: { from: repository, ignore_case: true },
          key: { from: environment_name, ignore_case: true },
        }
    examples:
      target: { repository: main, environment: one }
      referrer: { repository: main, environment: =target.environment }

  - id: github-runner-group-name
    kind: unique
    fact: A runner group's name is unique in its organization.
    error: 409 Conflict
    source: https://docs.github.com/en/rest/actions/self-hosted-runner-groups#create-a-self-hosted-runner-group-for-an-organization
    type: github_actions_runner_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
