# Errors that pass with time, once a run has written or deleted one of these types.
version: 1
types:
  - type: google_project_service
    retry: { error: has not been used in project…before or it is disabled, seconds: 300 }
  - type: google_service_account
    retry: { error: Service account…does not exist, seconds: 120 }
  # A new grant takes a minute or two to be honoured.
  - type: [google_project_iam_member, google_project_iam_binding, google_service_account_iam_member, google_service_account_iam_binding]
    retry: { error: iam.serviceAccounts.actAs, seconds: 180 }
