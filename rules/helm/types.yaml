version: 1
types:
  # Uninstalling deletes every object of the chart, its volume claims among them.
  - holds: data
    type: [helm_release]

  - { type: helm_release, import_id: { template: [{ from: namespace, default: default }, /, { from: name }] } }
