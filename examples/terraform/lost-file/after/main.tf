# New content replaces the file. The engine writes the new one, then deletes the old one, which has the same path.
# The run is green, and the file is gone.

terraform {
  required_providers {
    local = {
      source  = "hashicorp/local"
      version = "~> 2.5"
    }
  }
}

resource "local_file" "settings" {
  filename = "${path.module}/settings.conf"
  content  = "workers = 8\n"

  lifecycle {
    create_before_destroy = true
  }
}
