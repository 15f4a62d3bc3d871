version: 1
rules:
  - id: azurerm-data-factory-linked-service-in-use
    kind: in-use
    fact: A linked service cannot be deleted while a dataset or a data flow names it.
    error: cannot be deleted since it is referenced by
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22514
    place: global
    target:
      {
        type:
          [
            azurerm_data_factory_linked_custom_service,
            azurerm_data_factory_linked_service_azure_blob_storage,
            azurerm_data_factory_linked_service_azure_databricks,
            azurerm_data_factory_linked_service_azure_file_storage,
            azurerm_data_factory_linked_service_azure_function,
            azurerm_data_factory_linked_service_azure_search,
            azurerm_data_factory_linked_service_azure_sql_database,
            azurerm_data_factory_linked_service_azure_table_storage,
            azurerm_data_factory_linked_service_cosmosdb,
            azurerm_data_factory_linked_service_cosmosdb_mongoapi,
            azurerm_data_factory_linked_service_data_lake_storage_gen2,
            azurerm_data_factory_linked_service_key_vault,
            azurerm_data_factory_linked_service_kusto,
            azurerm_data_factory_linked_service_mysql,
            azurerm_data_factory_linked_service_odata,
            azurerm_data_factory_linked_service_odbc,
            azurerm_data_factory_linked_service_postgresql,
            azurerm_data_factory_linked_service_sftp,
            azurerm_data_factory_linked_service_snowflake,
            azurerm_data_factory_linked_service_sql_managed_instance,
            azurerm_data_factory_linked_service_sql_server,
            azurerm_data_factory_linked_service_synapse,
            azurerm_data_factory_linked_service_web,
          ],
        scope: { from: data_factory_id, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_data_factory_dataset_azure_blob,
              azurerm_data_factory_dataset_binary,
              azurerm_data_factory_dataset_cosmosdb_sqlapi,
              azurerm_data_factory_dataset_delimited_text,
              azurerm_data_factory_dataset_http,
              azurerm_data_factory_dataset_json,
              azurerm_data_factory_dataset_mysql,
              azurerm_data_factory_dataset_parquet,
              azurerm_data_factory_dataset_postgresql,
              azurerm_data_factory_dataset_snowflake,
              azurerm_data_factory_dataset_sql_server_table,
            ],
          scope: { from: data_factory_id, ignore_case: true },
          key: { from: linked_service_name, ignore_case: true },
          recreatable: true,
        }
      - {
          type: azurerm_data_factory_custom_dataset,
          scope: { from: data_factory_id, ignore_case: true },
          key: { from: linked_service.name, ignore_case: true },
          recreatable: true,
        }
      - {
          type: azurerm_data_factory_data_flow,
          scope: { from: data_factory_id, ignore_case: true },
          key: { from: [source.linked_service.name, sink.linked_service.name], ignore_case: true },
          recreatable: true,
        }
    examples:
      {
        target: { data_factory_id: main, name: one },
        referrer: { data_factory_id: main, linked_service_name: =target.name },
      }

  - id: azurerm-data-factory-dataset-in-use
    kind: in-use
    fact: A dataset or a data flow cannot be deleted while a data flow or a pipeline names it.
    error: cannot be deleted since it is referenced by
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22514
    place: global
    target:
      {
        type:
          [
            azurerm_data_factory_dataset_azure_blob,
            azurerm_data_factory_dataset_azure_sql_table,
            azurerm_data_factory_dataset_binary,
            azurerm_data_factory_dataset_cosmosdb_sqlapi,
            azurerm_data_factory_dataset_delimited_text,
            azurerm_data_factory_dataset_http,
            azurerm_data_factory_dataset_json,
            azurerm_data_factory_dataset_mysql,
            azurerm_data_factory_dataset_parquet,
            azurerm_data_factory_dataset_postgresql,
            azurerm_data_factory_dataset_snowflake,
            azurerm_data_factory_dataset_sql_server_table,
            azurerm_data_factory_custom_dataset,
            azurerm_data_factory_data_flow,
          ],
        scope: { from: data_factory_id, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_data_factory_data_flow,
          scope: { from: data_factory_id, ignore_case: true },
          key: { from: [source.dataset.name, sink.dataset.name], ignore_case: true },
          recreatable: true,
        }
      - {
          type: azurerm_data_factory_pipeline,
          scope: { from: data_factory_id, ignore_case: true },
          key:
            {
              from: activities_json,
              json:
                [
                  '**.inputs.referenceName',
                  '**.outputs.referenceName',
                  '**.dataset.referenceName',
                  '**.dataflow.referenceName',
                ],
              ignore_case: true,
            },
          recreatable: true,
        }
    examples:
      {
        target: { data_factory_id: main, name: one },
        referrer: { data_factory_id: main, source: [{ dataset: [{ name: =target.name }] }] },
      }

  - id: azurerm-data-factory-pipeline-in-use
    kind: in-use
    fact: A pipeline cannot be deleted while a trigger or another pipeline names it.
    error: cannot be deleted since it is referenced by
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22514
    place: global
    target:
      {
        type: azurerm_data_factory_pipeline,
        scope: { from: data_factory_id, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_data_factory_trigger_schedule,
              azurerm_data_factory_trigger_blob_event,
              azurerm_data_factory_trigger_custom_event,
              azurerm_data_factory_trigger_tumbling_window,
            ],
          scope: { from: data_factory_id, ignore_case: true },
          key: { from: pipeline.name, ignore_case: true },
        }
      - {
          type: azurerm_data_factory_pipeline,
          scope: { from: data_factory_id, ignore_case: true },
          key: { from: activities_json, json: '**.pipeline.referenceName', ignore_case: true },
        }
    examples:
      {
        target: { data_factory_id: main, name: one },
        referrer: { data_factory_id: main, pipeline: [{ name: =target.name }] },
      }

  - id: azurerm-data-factory-runtime-in-use
    kind: in-use
    fact: An integration runtime cannot be deleted while a linked service names it.
    error: cannot be deleted since it is referenced by
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22514
    place: global
    target:
      {
        type:
          [
            azurerm_data_factory_integration_runtime_azure,
            azurerm_data_factory_integration_runtime_azure_ssis,
            azurerm_data_factory_integration_runtime_self_hosted,
          ],
        scope: { from: data_factory_id, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_data_factory_linked_service_azure_blob_storage,
              azurerm_data_factory_linked_service_azure_databricks,
              azurerm_data_factory_linked_service_azure_file_storage,
              azurerm_data_factory_linked_service_azure_function,
              azurerm_data_factory_linked_service_azure_search,
              azurerm_data_factory_linked_service_azure_sql_database,
              azurerm_data_factory_linked_service_azure_table_storage,
              azurerm_data_factory_linked_service_cosmosdb,
              azurerm_data_factory_linked_service_cosmosdb_mongoapi,
              azurerm_data_factory_linked_service_data_lake_storage_gen2,
              azurerm_data_factory_linked_service_key_vault,
              azurerm_data_factory_linked_service_kusto,
              azurerm_data_factory_linked_service_mysql,
              azurerm_data_factory_linked_service_odata,
              azurerm_data_factory_linked_service_odbc,
              azurerm_data_factory_linked_service_postgresql,
              azurerm_data_factory_linked_service_sftp,
              azurerm_data_factory_linked_service_snowflake,
              azurerm_data_factory_linked_service_sql_managed_instance,
              azurerm_data_factory_linked_service_sql_server,
              azurerm_data_factory_linked_service_synapse,
              azurerm_data_factory_linked_service_web,
            ],
          scope: { from: data_factory_id, ignore_case: true },
          key: { from: integration_runtime_name, ignore_case: true },
        }
    examples:
      {
        target: { data_factory_id: main, name: one },
        referrer: { data_factory_id: main, integration_runtime_name: =target.name },
      }
