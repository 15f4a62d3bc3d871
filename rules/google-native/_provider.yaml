# A Pulumi package with no Terraform provider behind it.
version: 1
prefix: google-native_
unchecked: true
