version: 1
rules:
  - id: local-file-path
    kind: clobber
    fact: Writing a file overwrites whatever is at its path, and deleting it removes whatever is there.
    source: https://github.com/hashicorp/terraform-provider-local/blob/main/internal/provider/resource_local_file.go
    type: [local_file, local_sensitive_file]
    key: { from: filename, form: file }
    # A file that is already there keeps its mode, and so does its folder.
    overwrites: [content, content_base64, sensitive_content, source]
    examples:
      same: { filename: out/app.conf }
      different: { filename: out/db.conf }
      fires:
        local_file.a: { delete: { filename: ./out/app.conf } }
        local_sensitive_file.a: { create: { filename: out/app.conf } }
