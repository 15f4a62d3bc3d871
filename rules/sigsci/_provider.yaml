version: 1
prefix: sigsci_
unchecked: true
