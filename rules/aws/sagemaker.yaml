version: 1
rules:
  - id: aws-sagemaker-model-name
    kind: unique
    fact: The name of a model is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateModel
    type: aws_sagemaker_model
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-sagemaker-endpoint-name
    kind: unique
    fact: The name of an endpoint is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateEndpoint
    type: aws_sagemaker_endpoint
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-sagemaker-endpoint-configuration-name
    kind: unique
    fact: The name of an endpoint configuration is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateEndpointConfig
    type: aws_sagemaker_endpoint_configuration
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-sagemaker-notebook-instance-name
    kind: unique
    fact: The name of a notebook instance is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateNotebookInstance
    type: aws_sagemaker_notebook_instance
    key: name
    examples: { same: { name: web }, different: { name: api } }
