version: 1
rules:
  - id: google-native-subnetwork-range
    kind: overlap
    fact: The ranges of a network's subnetworks may not overlap.
    error: conflicts with existing subnetwork
    source: https://github.com/pulumi/pulumi/issues/7535
    type: 'google-native:compute/v1:Subnetwork'
    scope: { from: network, through: name, pattern: '[^/]+$' }
    range: { cidr: ip_cidr_range }
    examples: { same: { network: main, ip_cidr_range: '10.0.0.0/24' }, different: { ip_cidr_range: '10.0.1.0/24' } }
