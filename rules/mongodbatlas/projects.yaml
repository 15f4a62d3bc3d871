version: 1
rules:
  - id: mongodbatlas-team-in-use
    kind: in-use
    fact: A team cannot be deleted while a project has it.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/issues/662
    target: { type: [mongodbatlas_teams, mongodbatlas_team], key: team_id }
    referrers:
      - { type: mongodbatlas_project, key: teams.team_id }
    examples: { target: { team_id: one }, referrer: { teams: [{ team_id: =target.team_id }] } }
