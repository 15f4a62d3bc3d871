version: 1
rules:
  - id: aws-codebuild-project-name
    kind: unique
    fact: The name of a build project is unique in its account and region.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codebuild-2016-10-06/CreateProject
    type: aws_codebuild_project
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-codebuild-webhook
    kind: unique
    fact: A build project has one webhook.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codebuild-2016-10-06/CreateWebhook
    type: aws_codebuild_webhook
    key: { from: project_name, through: name }
    recreatable: true
    examples: { same: { project_name: web }, different: { project_name: api } }

  - id: aws-codepipeline-name
    kind: unique
    fact: The name of a pipeline is unique in its account and region.
    error: PipelineNameInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/codepipeline-2015-07-09/CreatePipeline
    type: aws_codepipeline
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-codepipeline-webhook-name
    kind: clobber
    fact: Creating a webhook under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/codepipeline-2015-07-09/PutWebhook
    type: aws_codepipeline_webhook
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-codedeploy-app-name
    kind: unique
    fact: The name of an application is unique in its account and region.
    error: ApplicationAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codedeploy-2014-10-06/CreateApplication
    type: aws_codedeploy_app
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-codedeploy-deployment-group-name
    kind: unique
    fact: The name of a deployment group is unique in its application.
    error: DeploymentGroupAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codedeploy-2014-10-06/CreateDeploymentGroup
    type: aws_codedeploy_deployment_group
    scope: app_name
    key: deployment_group_name
    examples: { same: { app_name: web, deployment_group_name: web }, different: { deployment_group_name: api } }

  - id: aws-codedeploy-deployment-config-name
    kind: unique
    fact: The name of a deployment configuration is unique in its account and region.
    error: DeploymentConfigAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codedeploy-2014-10-06/CreateDeploymentConfig
    type: aws_codedeploy_deployment_config
    key: deployment_config_name
    spare: { attribute: deployment_config_name, template: 'tmp-{token}' }
    examples: { same: { deployment_config_name: web }, different: { deployment_config_name: api } }

  - id: aws-codedeploy-deployment-config-in-use
    kind: in-use
    fact: A deployment configuration cannot be deleted while a deployment group uses it.
    error: DeploymentConfigInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/codedeploy-2014-10-06/DeleteDeploymentConfig
    target: { type: aws_codedeploy_deployment_config, key: deployment_config_name }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: deployment_config_name }
    examples:
      target: { deployment_config_name: web }
      referrer: { deployment_config_name: =target.deployment_config_name }

  - id: aws-codedeploy-app-children
    kind: lost-child
    fact: Deleting an application deletes its deployment groups.
    source: https://docs.aws.amazon.com/goto/WebAPI/codedeploy-2014-10-06/DeleteApplication
    target: { type: aws_codedeploy_app, key: name }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: app_name }
    examples: { target: { name: web }, referrer: { app_name: =target.name } }

  - id: aws-elastic-beanstalk-application-name
    kind: unique
    fact: The name of an Elastic Beanstalk application is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticbeanstalk-2010-12-01/CreateApplication
    type: aws_elastic_beanstalk_application
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-elastic-beanstalk-environment-name
    kind: unique
    fact: The name of an Elastic Beanstalk environment is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticbeanstalk-2010-12-01/CreateEnvironment
    type: aws_elastic_beanstalk_environment
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-amplify-branch-name
    kind: unique
    fact: The name of a branch is unique in its app.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/amplify-2017-07-25/CreateBranch
    place: global
    type: aws_amplify_branch
    scope: app_id
    key: branch_name
    examples: { same: { app_id: id-1, branch_name: web }, different: { branch_name: api } }

  - id: aws-beanstalk-application-version-in-use
    kind: in-use
    fact: An application version cannot be deleted while an environment runs it.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticbeanstalk-2010-12-01/DeleteApplicationVersion
    target: { type: aws_elastic_beanstalk_application_version, scope: application, key: name }
    referrers:
      - { type: aws_elastic_beanstalk_environment, scope: application, key: { from: version_label, through: name } }
    examples: { target: { application: main, name: one }, referrer: { application: main, version_label: =target.name } }

  - id: aws-beanstalk-application-in-use
    kind: in-use
    fact: An application cannot be deleted while it has a running environment.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticbeanstalk-2010-12-01/DeleteApplication
    target: { type: aws_elastic_beanstalk_application, key: name }
    referrers:
      - { type: aws_elastic_beanstalk_environment, key: { from: application, through: name } }
    examples: { target: { name: one }, referrer: { application: =target.name } }

  - id: aws-codeartifact-domain-in-use
    kind: in-use
    fact: A domain cannot be deleted while it has repositories.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/DeleteDomain
    target: { type: aws_codeartifact_domain, key: domain }
    referrers:
      - { type: aws_codeartifact_repository, key: domain }
    examples: { target: { domain: one }, referrer: { domain: =target.domain } }

  - id: aws-codebuild-project-webhook
    kind: lost-child
    fact: A project's webhook is a setting of the project, and goes with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/codebuild-2016-10-06/DeleteProject
    target: { type: aws_codebuild_project, key: name }
    referrers:
      - { type: aws_codebuild_webhook, key: project_name, recreatable: true }
    examples: { target: { name: one }, referrer: { project_name: =target.name } }

  - id: aws-codeartifact-repository-policy
    kind: lost-child
    fact: A repository's policy goes with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/DeleteRepository
    target: { type: aws_codeartifact_repository, scope: domain, key: repository }
    referrers:
      - { type: aws_codeartifact_repository_permissions_policy, scope: domain, key: repository, recreatable: true }
    examples: { target: { domain: main, repository: one }, referrer: { domain: main, repository: =target.repository } }

  - id: aws-beanstalk-application-versions
    kind: lost-child
    fact: Deleting an application deletes its versions and configurations.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticbeanstalk-2010-12-01/DeleteApplication
    target: { type: aws_elastic_beanstalk_application, key: name }
    referrers:
      - {
          type: [aws_elastic_beanstalk_application_version, aws_elastic_beanstalk_configuration_template],
          key: application,
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { application: =target.name } }
