# "news" takes the priority that "blog" leaves, and "shop" takes that of "legacy", which is deleted.
# Nothing makes the engine wait for either priority to be free.

resource "aws_lb_listener_rule" "blog" {
  listener_arn = aws_lb_listener.http.arn
  priority     = 1400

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

resource "aws_lb_listener_rule" "news" {
  listener_arn = aws_lb_listener.http.arn
  priority     = 1500

  condition {
    path_pattern {
      values = ["/news/*"]
    }
  }

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      message_body = "news"
      status_code  = "200"
    }
  }
}

resource "aws_lb_listener_rule" "shop" {
  listener_arn = aws_lb_listener.http.arn
  priority     = 1600

  condition {
    path_pattern {
      values = ["/shop/*"]
    }
  }

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      message_body = "shop"
      status_code  = "200"
    }
  }
}
