resource "aws_lb_listener_rule" "blog" {
  listener_arn = aws_lb_listener.http.arn
  priority     = 1500

  condition {
    path_pattern {
      values = ["/blog/*"]
    }
  }

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      message_body = "blog"
      status_code  = "200"
    }
  }
}

resource "aws_lb_listener_rule" "legacy" {
  listener_arn = aws_lb_listener.http.arn
  priority     = 1600

  condition {
    path_pattern {
      values = ["/legacy/*"]
    }
  }

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      message_body = "legacy"
      status_code  = "200"
    }
  }
}
