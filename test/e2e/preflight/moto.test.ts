/** Objects outside the state, with the real AWS provider on moto. */
import { expect, it, onTestFinished } from 'vitest';
import { awsSchemaFor } from '../../support/engine-env.js';
import { startMoto } from '../../support/moto.js';
import { flat, projectOn } from './project.js';

const TRUST = JSON.stringify({
  Version: '2012-10-17',
  Statement: [{ Effect: 'Allow', Action: 'sts:AssumeRole', Principal: { Service: 'ec2.amazonaws.com' } }],
});

const PROGRAM = `
provider "aws" {
  s3_use_path_style = true
}
locals { names = toset(["there", "absent"]) }
resource "aws_iam_role" "each" {
  for_each           = local.names
  name               = each.key
  description        = "ours"
  assume_role_policy = ${JSON.stringify(TRUST)}
}
resource "aws_s3_bucket" "each" {
  for_each = local.names
  bucket   = each.key
}
resource "aws_cloudwatch_log_group" "each" {
  for_each = local.names
  name     = "/app/\${each.key}"
}
resource "aws_ssm_parameter" "each" {
  for_each = local.names
  name     = "/app/\${each.key}"
  type     = "SecureString"
  value    = "new-canary"
}`;
const TYPES = ['aws_cloudwatch_log_group', 'aws_iam_role', 'aws_s3_bucket', 'aws_ssm_parameter'];

it('finds what is there and nothing else, and imports it with its contents', async () => {
  const moto = await startMoto();
  onTestFinished(moto.stop);
  type Role = { Role: { RoleId: string } };
  const role = { RoleName: 'there', Description: 'theirs', AssumeRolePolicyDocument: TRUST };
  const { RoleId } = (await moto.call<Role>('iam', 'create_role', role)).Role;
  await moto.call('s3', 'create_bucket', { Bucket: 'there' });
  await moto.call('s3', 'put_object', { Bucket: 'there', Key: 'orders', Body: '7' });
  await moto.call('logs', 'create_log_group', { logGroupName: '/app/there' });
  // The API finds log groups by a prefix of their name.
  await moto.call('logs', 'create_log_group', { logGroupName: '/app/absent-not' });
  await moto.call('ssm', 'put_parameter', { Name: '/app/there', Type: 'SecureString', Value: 'old-canary' });
  const project = await projectOn(
    'terraform',
    'aws',
    { ...moto.env, ...awsSchemaFor(PROGRAM) },
    { 'main.tf': PROGRAM },
  );

  const { preflight } = await project.preflight();
  const addresses = (key: string) => TYPES.map((type) => `${type}.each["${key}"]`);
  expect(preflight?.existing.map(({ address }) => address).sort()).toEqual(addresses('there'));
  expect(preflight?.absent.toSorted()).toEqual(addresses('absent'));

  const run = await project.safeorder(['apply', '-auto-approve', '--import=*']);
  expect(run.exitCode, run.all).toBe(0);
  expect(flat(run.all)).toContain('description "theirs" → "ours"');
  expect(run.all).not.toContain('canary');
  expect(await moto.call('iam', 'get_role', { RoleName: 'there' })).toMatchObject({
    Role: { RoleId, Description: 'ours' },
  });
  expect(await moto.call('s3', 'list_objects_v2', { Bucket: 'there' })).toMatchObject({
    Contents: [{ Key: 'orders' }],
  });
  expect((await project.must('state', 'list')).split('\n')).toHaveLength(2 * TYPES.length);
});
