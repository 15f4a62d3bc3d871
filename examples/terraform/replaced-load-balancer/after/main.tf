# The load balancer becomes internal, which replaces it and its listener. The new listener comes first, and names a
# target group that still serves the old load balancer: TargetGroupAssociationLimit.

terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

variable "vpc_id" {
  type = string
}

variable "subnet_ids" {
  description = "Two subnets of one VPC, in different availability zones."
  type        = list(string)
}

resource "aws_lb" "web" {
  name_prefix = "web-"
  internal    = true
  subnets     = var.subnet_ids

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_lb_target_group" "app" {
  name_prefix = "app-"
  port        = 8080
  protocol    = "HTTP"
  vpc_id      = var.vpc_id
}

resource "aws_lb_listener" "http" {
  load_balancer_arn = aws_lb.web.arn
  port              = 80
  protocol          = "HTTP"

  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.app.arn
  }

  lifecycle {
    create_before_destroy = true
  }
}
