terraform {
  required_providers {
    postgresql = {
      source  = "cyrilgdn/postgresql"
      version = "~> 1.26"
    }
  }
}

# The connection comes from PGHOST, PGPORT, PGUSER and PGPASSWORD.
provider "postgresql" {}

resource "postgresql_role" "pool" {
  name  = "foo"
  login = true
}
