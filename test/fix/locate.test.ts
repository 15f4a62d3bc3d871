import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openLocator } from '../../src/engines/terraform/source/locate.js';
import { folderWith } from './project.js';

const main = `\uFEFF# resource "a" "commented" {} 日本 🙂
resource "a" "first" {
  text = <<-EOT
    resource "a" "quoted" {
  EOT
  id = provider::aws::arn_parse(var.x).id
}
resource a bare {}
data "a" "first" {}
module "local" { source = "../modules/net" }
module "remote" {
  source = "acme/vpc/aws"
}
module "absent" { source = "acme/db/aws" }
`.replaceAll('\n', '\r\n');

const files = {
  '.git/HEAD': '',
  'infra/main.tf': main,
  'infra/a_override.tf': 'resource "a" "first" {}\n',
  'infra/.hidden.tf': 'resource "a" "hidden" {}\n',
  'infra/both.tf': 'resource "a" "both" {}\n',
  'infra/both.tofu': '\nresource "a" "both" {}\n',
  'infra/made.tf.json': JSON.stringify({ resource: [{ a: { one: {}, two: [{}] } }] }, null, 2),
  'infra/.terraform/modules/modules.json': JSON.stringify({
    Modules: [{ Key: 'remote', Source: 'acme/vpc/aws', Dir: '.terraform/modules/remote' }],
  }),
  'infra/.terraform/modules/remote/main.tf': 'resource "a" "inner" {}\nmodule "sub" { source = "./sub" }\n',
  'infra/.terraform/modules/remote/sub/main.tf': 'resource "a" "inner" {}\n',
  'modules/net/main.tf': '\n\nresource "a" "inner" {}\nmodule "deep" { source = "./deep" }\n',
  'modules/net/deep/main.tf': 'resource "a" "inner" {}\n',
};

it.each([
  ['a.first["x.y"]', 'infra/main.tf:2'],
  ['a.bare', 'infra/main.tf:8'],
  ['data.a.first', 'infra/main.tf:9'],
  ['a.both', 'infra/both.tofu:2'],
  ['a.one', 'infra/made.tf.json:5'],
  ['a.two[0]', 'infra/made.tf.json:6'],
  ['module.local["k"].a.inner', 'modules/net/main.tf:3'],
  ['module.local.module.deep[0].a.inner', 'modules/net/deep/main.tf:1'],
  ['module.local.module.deep.a.gone', 'modules/net/main.tf:4'],
  ['module.local.module.gone.a.inner', 'infra/main.tf:10'],
  ['module.remote.a.inner', 'infra/main.tf:11'],
  ['module.remote.module.sub.a.inner', 'infra/main.tf:11'],
  ['module.absent.a.inner', 'infra/main.tf:14'],
  ['a.commented', undefined],
  ['a.quoted', undefined],
  ['a.hidden', undefined],
  ['not an address', undefined],
])('locates %s', async (address, expected) => {
  const found = (await openLocator(join(folderWith(files), 'infra')))(address);
  expect(found && `${found.file}:${found.line}`).toBe(expected);
});
