name: safeorder
description: Finds the ordering hazards in a Terraform, OpenTofu or Pulumi plan, and reports them on the pull request.
branding:
  icon: shuffle
  color: green

inputs:
  plan:
    description: A saved plan or its JSON, relative to working-directory. Without one, safeorder makes the plan.
    default: ''
  projects:
    description: Several folders or plans, one a line and relative to working-directory, to check as one change with one comment.
    default: ''
  all:
    description: A folder, relative to working-directory, whose plans, root modules and Terragrunt units are checked as one change.
    default: ''
  working-directory:
    description: The project's folder.
    default: .
  engine:
    description: The engine's program, such as terraform, tofu or pulumi. Found by itself when empty. Behind the wrapper of setup-terraform or setup-opentofu, the real program is run.
    default: ''
  arguments:
    description: Further arguments for safeorder, one a line, with no shell quoting.
    default: ''
  fail-on:
    description: Which findings fail the step, as for --fail-on.
    default: ''
  schedule:
    description: Saves the schedule to this file, relative to working-directory, for `safeorder apply --schedule`.
    default: ''
  comment:
    description: Whether to keep one comment on the pull request up to date. Needs the pull-requests write permission.
    default: 'true'
  name:
    description: Tells this comment from those of other projects in the repository. The default is working-directory.
    default: ''
  github-token:
    description: Used for the comment alone.
    default: ${{ github.token }}

outputs:
  hazards:
    description: The number of hazards.
    value: ${{ steps.run.outputs.hazards }}
  json:
    description: The path of the result as JSON.
    value: ${{ steps.run.outputs.json }}
  markdown:
    description: The path of the report as Markdown.
    value: ${{ steps.run.outputs.markdown }}
  sarif:
    description: The path of the report as SARIF.
    value: ${{ steps.run.outputs.sarif }}
  html:
    description: The path of the report as one HTML page.
    value: ${{ steps.run.outputs.html }}

runs:
  using: composite
  steps:
    - name: Build safeorder
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/safeorder.js || { npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build; }
    - name: Check the plan
      id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PLAN: ${{ inputs.plan }}
        INPUT_PROJECTS: ${{ inputs.projects }}
        INPUT_ALL: ${{ inputs.all }}
        INPUT_ENGINE: ${{ inputs.engine }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SCHEDULE: ${{ inputs.schedule }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_NAME: ${{ inputs.name || inputs.working-directory }}
        INPUT_GITHUB_TOKEN: ${{ inputs.github-token }}
      run: node "$GITHUB_ACTION_PATH/action/main.js"
