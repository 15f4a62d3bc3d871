terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

variable "subnet_ids" {
  description = "Two subnets of one VPC, in different availability zones."
  type        = list(string)
}

resource "aws_lb" "web" {
  name     = "web"
  internal = true
  subnets  = var.subnet_ids
}
