cases:
  - rule: local-file-path
    rename: { local_file: { filename: CASE/app.conf, content: one } }
    changed: { filename: ./CASE/app.conf, content: two }
