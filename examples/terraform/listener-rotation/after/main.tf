# Each rule takes the priority of the next, and the last takes the first. No order of the three updates works.

locals {
  priorities = { api = 20, docs = 30, shop = 10 }
}

resource "aws_lb_listener_rule" "path" {
  for_each = local.priorities

  listener_arn = aws_lb_listener.http.arn
  priority     = each.value

  condition {
    path_pattern {
      values = ["/${each.key}/*"]
    }
  }

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      message_body = each.key
      status_code  = "200"
    }
  }
}
