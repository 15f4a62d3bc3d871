version: 1
types:
  - holds: data
    when: { archive_on_destroy: { not: true } }
    type: [github_repository]

  # Commits, assets and the links from issues go with these.
  - holds: data
    type: [github_branch, github_release, github_repository_milestone]

  # Its members and its access to repositories go with it.
  - holds: privileges
    type: [github_team]

  # One who is removed loses every team, and has to accept a new invitation.
  - holds: privileges
    when: { downgrade_on_destroy: { not: true } }
    type: [github_membership]

  - { type: github_team_members, same_as: github_team_membership }

  - { type: github_repository, import_id: name }
  - { type: github_team_membership, import_id: { template: '{team_id}:{username}' } }
  - { type: github_team_members, import_id: team_id }
  - { type: github_team_repository, import_id: { template: '{team_id}:{repository}' } }
  - { type: github_repository_collaborator, import_id: { template: '{repository}:{username}' } }
  - { type: github_branch, import_id: { template: '{repository}:{branch}' } }
  - { type: github_issue_label, import_id: { template: '{repository}:{name}' } }
