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
  content  = "workers = 2\n"

  lifecycle {
    create_before_destroy = true
  }
}
