version: 1
rules:
  - id: aws-imagebuilder-distribution-in-use
    kind: in-use
    fact: A distribution configuration cannot be deleted while a pipeline names it.
    error: ResourceDependencyException
    source: https://docs.aws.amazon.com/goto/WebAPI/imagebuilder-2019-12-02/DeleteDistributionConfiguration
    place: global
    target: { type: aws_imagebuilder_distribution_configuration, key: arn }
    referrers:
      - { type: aws_imagebuilder_image_pipeline, key: distribution_configuration_arn, recreatable: true }
    examples: { target: {}, referrer: { distribution_configuration_arn: =target.arn } }

  - id: aws-imagebuilder-infrastructure-in-use
    kind: in-use
    fact: An infrastructure configuration cannot be deleted while a pipeline names it.
    error: ResourceDependencyException
    source: https://docs.aws.amazon.com/goto/WebAPI/imagebuilder-2019-12-02/DeleteInfrastructureConfiguration
    place: global
    target: { type: aws_imagebuilder_infrastructure_configuration, key: arn }
    referrers:
      - { type: aws_imagebuilder_image_pipeline, key: infrastructure_configuration_arn, recreatable: true }
    examples: { target: {}, referrer: { infrastructure_configuration_arn: =target.arn } }

  - id: aws-imagebuilder-workflow-in-use
    kind: in-use
    fact: A workflow cannot be deleted while a pipeline names it.
    error: ResourceDependencyException
    source: https://docs.aws.amazon.com/goto/WebAPI/imagebuilder-2019-12-02/DeleteWorkflow
    place: global
    target: { type: aws_imagebuilder_workflow, key: arn }
    referrers:
      - { type: aws_imagebuilder_image_pipeline, key: workflow.workflow_arn, recreatable: true }
    examples: { target: {}, referrer: { workflow: [{ workflow_arn: =target.arn }] } }

  - id: aws-imagebuilder-recipe-in-use
    kind: in-use
    fact: A recipe cannot be deleted while a pipeline names it.
    error: ResourceDependencyException
    source: https://docs.aws.amazon.com/goto/WebAPI/imagebuilder-2019-12-02/DeleteImageRecipe
    place: global
    target: { type: [aws_imagebuilder_image_recipe, aws_imagebuilder_container_recipe], key: arn }
    referrers:
      - {
          type: aws_imagebuilder_image_pipeline,
          key: { from: [image_recipe_arn, container_recipe_arn] },
          recreatable: true,
        }
    examples: { target: {}, referrer: { image_recipe_arn: =target.arn } }

  - id: aws-imagebuilder-component-in-use
    kind: in-use
    fact: A component cannot be deleted while a recipe names it.
    error: ResourceDependencyException
    source: https://docs.aws.amazon.com/goto/WebAPI/imagebuilder-2019-12-02/DeleteComponent
    place: global
    target: { type: aws_imagebuilder_component, key: arn }
    referrers:
      - { type: [aws_imagebuilder_image_recipe, aws_imagebuilder_container_recipe], key: component.component_arn }
    examples: { target: {}, referrer: { component: [{ component_arn: =target.arn }] } }
