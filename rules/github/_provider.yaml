version: 1
prefix: github_
default_place: owner
places:
  owner: [provider.base_url, { from: [provider.owner, provider.organization], first: true, ignore_case: true }]
