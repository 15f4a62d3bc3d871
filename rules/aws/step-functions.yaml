version: 1
rules:
  - id: aws-sfn-state-machine-name
    kind: unique
    fact: The name of a state machine is unique in its account and region.
    error: StateMachineAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/states-2016-11-23/CreateStateMachine
    type: aws_sfn_state_machine
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-sfn-activity-name
    kind: clobber
    fact: Creating an activity under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/states-2016-11-23/CreateActivity
    type: aws_sfn_activity
    key: name
    examples: { same: { name: web }, different: { name: api } }
