# A Pulumi package with no Terraform provider behind it.
version: 1
prefix: azure-native_
unchecked: true
