# A file holds only what the program wrote, and the provider imports none.
version: 1
types:
  - { type: local_file, same_as: local_sensitive_file }
