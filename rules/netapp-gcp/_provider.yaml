version: 1
prefix: netapp-gcp_
unchecked: true
