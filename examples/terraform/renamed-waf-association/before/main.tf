resource "aws_wafv2_web_acl" "firewall" {
  name  = "firewall"
  scope = "REGIONAL"

  default_action {
    allow {}
  }

  visibility_config {
    cloudwatch_metrics_enabled = false
    metric_name                = "firewall"
    sampled_requests_enabled   = false
  }
}

resource "aws_wafv2_web_acl_association" "main" {
  resource_arn = aws_lb.web.arn
  web_acl_arn  = aws_wafv2_web_acl.firewall.arn
}
