terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

locals {
  weights = { v5 = 90, v6 = 10 }
}

resource "aws_appmesh_mesh" "main" {
  name = "main"
}

resource "aws_service_discovery_http_namespace" "main" {
  name = "main"
}

resource "aws_service_discovery_service" "canary" {
  for_each = local.weights

  name         = "app-${each.key}"
  namespace_id = aws_service_discovery_http_namespace.main.id
}

resource "aws_appmesh_virtual_node" "canary" {
  for_each = local.weights

  name      = "app-${each.key}"
  mesh_name = aws_appmesh_mesh.main.name

  spec {
    listener {
      port_mapping {
        port     = 8080
        protocol = "http"
      }
    }

    service_discovery {
      aws_cloud_map {
        namespace_name = aws_service_discovery_http_namespace.main.name
        service_name   = aws_service_discovery_service.canary[each.key].name
      }
    }
  }
}

resource "aws_appmesh_virtual_router" "app" {
  name      = "app"
  mesh_name = aws_appmesh_mesh.main.name

  spec {
    listener {
      port_mapping {
        port     = 8080
        protocol = "http"
      }
    }
  }
}

resource "aws_appmesh_route" "app" {
  name                = "app"
  mesh_name           = aws_appmesh_mesh.main.name
  virtual_router_name = aws_appmesh_virtual_router.app.name

  spec {
    http_route {
      match {
        prefix = "/"
      }

      action {
        dynamic "weighted_target" {
          for_each = local.weights
          content {
            virtual_node = aws_appmesh_virtual_node.canary[weighted_target.key].name
            weight       = weighted_target.value
          }
        }
      }
    }
  }
}
