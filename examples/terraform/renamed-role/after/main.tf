# "pool" is now called "pool-80", and the role is still "foo". The destroy and the create run at once. Either the create
# finds the name taken, or the role is dropped and made again.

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

resource "postgresql_role" "pool-80" {
  name  = "foo"
  login = true
}
