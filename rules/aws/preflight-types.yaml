version: 1
types:
  # A bucket answers for these with its defaults, as does an identity, when nobody has set them.
  - type:
      [
        aws_s3_bucket_versioning,
        aws_s3_bucket_public_access_block,
        aws_s3_bucket_ownership_controls,
        aws_ses_domain_mail_from,
        aws_sesv2_email_identity_mail_from_attributes,
        aws_opensearch_domain_saml_options,
        aws_elasticsearch_domain_saml_options,
      ]
    comes_with_parent: true
