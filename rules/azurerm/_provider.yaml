version: 1
prefix: azurerm_
default_place: subscription
places:
  global: []
  subscription: [provider.subscription_id]
