version: 1
rules:
  - id: pagerduty-team-membership-in-use
    kind: in-use
    fact: A user cannot leave a team while one of its escalation policies reaches them, directly or through a schedule.
    error: belong to an escalation policy on this team
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/pull/863
    target: { type: pagerduty_team_membership, key: [team_id, user_id] }
    referrers:
      - type: pagerduty_escalation_policy
        key: [teams, rule.target.id]
      - type: pagerduty_escalation_policy
        key: [teams, { from: rule.target.id, via: { type: pagerduty_schedule, key: id, read: layer.users } }]
      - type: pagerduty_schedule
        key: [{ from: id, via: { type: pagerduty_escalation_policy, key: rule.target.id, read: teams } }, layer.users]
    examples:
      fires:
        pagerduty_team_membership.a: { delete: { team_id: T1, user_id: U1 } }
        pagerduty_schedule.a: { update: { id: S1, layer: [{ users: [U1, U2] }] }, set: { layer: [{ users: [U2] }] } }
        pagerduty_escalation_policy.a: { keep: { teams: [T1], rule: [{ target: [{ id: S1 }] }] } }
      quiet:
        pagerduty_team_membership.a: { delete: { team_id: T1, user_id: U1 } }
        pagerduty_schedule.a: { update: { id: S1, layer: [{ users: [U1, U2] }] }, set: { layer: [{ users: [U2] }] } }
        pagerduty_escalation_policy.a: { keep: { teams: [T2], rule: [{ target: [{ id: S1 }] }] } }
