name: replaced-load-balancer
description: A load balancer is replaced, and its target group is not.
runtime: nodejs
