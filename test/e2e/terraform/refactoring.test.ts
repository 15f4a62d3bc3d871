/** A platform of some 230 resources in nested modules, through one refactoring with hazards of four sorts. */
import { expect, it, onTestFinished } from 'vitest';
import { regionOf } from '../../support/aws/state.js';
import { example } from '../../support/terraform-project.js';
import { expectAlwaysProtected } from './cases/renamed-waf-association.js';
import { stage, type Scenario } from './scenario.js';
import { awsWorld, type AwsWorld } from './worlds.js';

const root = (done: boolean) => `
variable "vpc_id" {}
locals {
  # The refactoring exchanges the priorities of two teams' first services, and retires one team's canaries.
  teams = {
    shop   = { first = ${done ? 200 : 100}, base = 100, versions = ["stable", "canary"] }
    search = { first = ${done ? 100 : 200}, base = 200, versions = ["stable", "canary"] }
    media  = { first = 300, base = 300, versions = ${done ? '["stable"]' : '["stable", "canary"]'} }
    admin  = { first = 400, base = 400, versions = ["stable", "canary"] }
  }
}
resource "aws_lb_listener" "http" {
  load_balancer_arn = aws_lb.web.arn
  port              = 80
  protocol          = "HTTP"
  default_action {
    type = "fixed-response"
    fixed_response { content_type = "text/plain" }
  }
}
resource "aws_appmesh_mesh" "main" { name = "main" }
resource "aws_wafv2_web_acl_association" "${done ? 'edge' : 'main'}" {
  resource_arn = aws_lb.web.arn
  web_acl_arn  = aws_wafv2_web_acl.firewall.arn
}
module "team" {
  source   = "./modules/team"
  for_each = local.teams
  name     = each.key
  settings = each.value
  platform = { vpc = var.vpc_id, listener = aws_lb_listener.http.arn, mesh = aws_appmesh_mesh.main.name }
}`;

const TEAM = `
variable "name" {}
variable "settings" {}
variable "platform" {}
module "service" {
  source   = "../service"
  count    = 10
  name     = "\${var.name}-\${count.index}"
  priority = count.index == 0 ? var.settings.first : var.settings.base + count.index
  versions = var.settings.versions
  platform = var.platform
}`;

/** The refactoring also gives the target group another label, with no moved block. */
const service = (label: string) => `
variable "name" {}
variable "priority" {}
variable "versions" {}
variable "platform" {}
resource "aws_lb_target_group" "${label}" {
  name     = var.name
  port     = 8080
  protocol = "HTTP"
  vpc_id   = var.platform.vpc
}
locals {
  group = aws_lb_target_group.${label}.arn
}
resource "aws_lb_listener_rule" "path" {
  listener_arn = var.platform.listener
  priority     = var.priority
  action {
    type             = "forward"
    target_group_arn = local.group
  }
  condition {
    path_pattern { values = ["/\${var.name}/*"] }
  }
}
resource "aws_appmesh_virtual_node" "version" {
  for_each  = toset(var.versions)
  name      = "\${var.name}-\${each.key}"
  mesh_name = var.platform.mesh
  spec {}
}
resource "aws_appmesh_virtual_router" "app" {
  name      = var.name
  mesh_name = var.platform.mesh
  spec {}
}
resource "aws_appmesh_route" "app" {
  name                = var.name
  mesh_name           = var.platform.mesh
  virtual_router_name = aws_appmesh_virtual_router.app.name
  spec {
    http_route {
      match { prefix = "/" }
      action {
        dynamic "weighted_target" {
          for_each = aws_appmesh_virtual_node.version
          content {
            virtual_node = weighted_target.value.name
            weight       = 1
          }
        }
      }
    }
  }
}`;

const program = (done: boolean) => ({
  'load-balancer.tf': example('renamed-waf-association').before['load-balancer.tf'] ?? '',
  'firewall.tf':
    /resource "aws_wafv2_web_acl" [^]*?\n\}/.exec(
      Object.values(example('renamed-waf-association').before).join('\n'),
    )?.[0] ?? '',
  'main.tf': root(done),
  'modules/team/main.tf': TEAM,
  'modules/service/main.tf': service(done ? 'servers' : 'this'),
});

const refactoring: Scenario<AwsWorld> = {
  name: 'a refactoring',
  before: program(false),
  after: program(true),
  world: awsWorld(),
  verify(world) {
    expectAlwaysProtected(world);
    const writes = world.aws.calls().flatMap((call) => (call.after ? call.action : []));
    const counts = Object.fromEntries(
      [...new Set(writes)].map((action) => [action, writes.filter((each) => each === action).length]),
    );
    expect(counts).toEqual({ SetRulePriorities: 3, UpdateRoute: 10, DeleteVirtualNode: 10 });
    expect(regionOf(world.aws.snapshot()).virtualNodes).toHaveLength(70);
  },
};

it('a large refactoring goes through in one run, and touches only what has to change', async () => {
  const { project, stop, expectDone } = await stage(refactoring, 'terraform');
  onTestFinished(stop);
  expect((await project.must('state', 'list')).split('\n').length).toBeGreaterThan(200);
  const run = await project.safeorder(['apply', '-auto-approve']);
  expect(run.exitCode, run.all).toBe(0);
  expect(run.stdout).toContain('In all: 41 adopted, 13 updates, 10 deletes.');
  await expectDone();
});
