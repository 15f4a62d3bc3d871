version: 1
rules:
  - id: github-team-name
    kind: unique
    fact: A team's name is unique in its organization.
    error: Name must be unique for this org
    source: https://docs.github.com/en/rest/teams/teams#create-a-team
    type: github_team
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }

  - id: github-membership
    kind: clobber
    fact: A user is a member of an organization once, and deleting the old entry removes or demotes them.
    source: https://docs.github.com/en/rest/orgs/members#set-organization-membership-for-a-user
    type: github_membership
    key: { from: username, ignore_case: true }
    examples: { same: { username: one }, different: { username: two } }

  - id: github-team-membership
    kind: clobber
    fact: A user is a member of a team once, and deleting the old entry removes them.
    source: https://docs.github.com/en/rest/teams/members#add-or-update-team-membership-for-a-user
    holders:
      - { type: github_team_membership, scope: team_id, key: { from: username, ignore_case: true }, recreatable: true }
      - { type: github_team_members, scope: team_id, key: { from: members.username, ignore_case: true } }
    examples: { same: { team_id: main, username: one }, different: { username: two } }

  - id: github-team-repository
    kind: clobber
    fact: A team has one permission on a repository, and deleting the old entry takes it away.
    source: https://docs.github.com/en/rest/teams/teams#add-or-update-team-repository-permissions
    type: github_team_repository
    scope: team_id
    key: { from: repository, ignore_case: true }
    recreatable: true
    examples: { same: { team_id: main, repository: one }, different: { repository: two } }

  - id: github-repository-collaborator
    kind: clobber
    fact: A user has one permission on a repository, and deleting the old entry takes it away.
    source: https://docs.github.com/en/rest/collaborators/collaborators#add-a-repository-collaborator
    type: github_repository_collaborator
    scope: { from: repository, ignore_case: true }
    key: { from: username, ignore_case: true }
    examples: { same: { repository: main, username: one }, different: { username: two } }

  - id: github-team-settings
    kind: clobber
    fact: A team has one set of review settings, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/team_settings
    type: github_team_settings
    key: team_id
    examples: { same: { team_id: one }, different: { team_id: two } }

  - id: github-team-group-mapping
    kind: clobber
    fact: A team has one list of identity provider groups, which deleting the old entry empties.
    source: https://registry.terraform.io/providers/integrations/github/latest/docs/resources/team_sync_group_mapping
    type: github_team_sync_group_mapping
    key: team_slug
    examples: { same: { team_slug: one }, different: { team_slug: two } }

  - id: github-security-manager
    kind: clobber
    fact: A team is a security manager once, and deleting the old entry ends that.
    source: https://docs.github.com/en/rest/orgs/security-managers#add-a-security-manager-team
    type: github_organization_security_manager
    key: team_slug
    examples: { same: { team_slug: one }, different: { team_slug: two } }

  - id: github-app-installation-repository
    kind: clobber
    fact: A repository is in an app's installation once, and deleting the old entry takes it out.
    source: https://docs.github.com/en/rest/apps/installations#add-a-repository-to-an-app-installation
    type: github_app_installation_repository
    scope: installation_id
    key: { from: repository, ignore_case: true }
    examples: { same: { installation_id: main, repository: one }, different: { repository: two } }

  - id: github-custom-role-name
    kind: unique
    fact: A custom repository role's name is unique in its organization.
    source: https://docs.github.com/en/enterprise-cloud@latest/rest/orgs/custom-roles#create-a-custom-repository-role
    type: github_organization_custom_role
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: github-member-teams
    kind: lost-child
    fact: Removing a user from an organization removes them from all its teams.
    source: https://docs.github.com/en/rest/orgs/members#remove-an-organization-member
    target:
      {
        type: github_membership,
        key: { from: username, ignore_case: true },
        when: { downgrade_on_destroy: { not: 'true' } },
      }
    referrers:
      - { type: github_team_membership, key: { from: username, ignore_case: true }, recreatable: true }
    examples: { target: { username: one }, referrer: { username: =target.username } }
