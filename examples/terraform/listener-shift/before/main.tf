locals {
  first_priority = 1
  paths          = ["api", "docs", "shop"]
}

resource "aws_lb_listener_rule" "path" {
  count = length(local.paths)

  listener_arn = aws_lb_listener.http.arn
  priority     = local.first_priority + count.index

  condition {
    path_pattern {
      values = ["/${local.paths[count.index]}/*"]
    }
  }

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      message_body = local.paths[count.index]
      status_code  = "200"
    }
  }
}
