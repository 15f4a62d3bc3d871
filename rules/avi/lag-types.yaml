version: 1
types:
  # The controller holds a deleted pool's name for a moment.
  - type: avi_pool
    retry:
      - { error: 409 Conflict, seconds: 60 }
      - { error: 409…already exists, seconds: 60 }
