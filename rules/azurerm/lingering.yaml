# Names that stay taken after a delete. Other rules say that these names identify their objects.
version: 1
rules:
  # The provider may recover the old vault instead, depending on its settings and on where the new one is.
  - id: azurerm-key-vault-name-lingers
    kind: unique
    certainty: possible
    fact: A deleted key vault with purge protection keeps its name until its retention period has passed.
    error: already in use
    source: https://github.com/Azure/terraform-azurerm-naming/issues/128
    place: global
    lingers: { time: for up to 90 days, when: { purge_protection_enabled: true } }
    type: azurerm_key_vault
    key: { from: name, ignore_case: true }
    examples:
      fires:
        azurerm_key_vault.a: { replace: { name: shop, purge_protection_enabled: true }, set: { location: uksouth } }
      quiet:
        azurerm_key_vault.a: { replace: { name: shop, purge_protection_enabled: false }, set: { location: uksouth } }
