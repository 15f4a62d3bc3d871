/** The AWS resources of which `--moto` generates programs. */
import { awsSchemaFor } from '../../support/engine-env.js';
import type { Kind, Service } from '../generated/services.js';
import { motoWorld } from './world.js';

const named = { attribute: 'name', byName: (name: string) => name };

const KINDS: Record<string, Kind> = {
  user: {
    provider: 'aws',
    types: ['aws_iam_user'],
    handle: named,
    importId: (name) => name,
    body: ({ name, tier }) => `name = ${name}\npath = ${tier} > 1 ? "/staff/" : null`,
  },
  role: {
    provider: 'aws',
    types: ['aws_iam_role'],
    handle: named,
    importId: (name) => name,
    body: ({ name, tier }) => `name = ${name}
      max_session_duration = ${tier} * 3600
      assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })`,
  },
  role_policy: {
    provider: 'aws',
    types: ['aws_iam_role_policy'],
    parent: 'role',
    importId: (name, role) => `${role}:${name}`,
    body: ({ name, tier, parent }) => `name = ${name}
      role = ${parent}
      policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = ${tier} > 1 ? "s3:*" : "sqs:*", Resource = "*" }] })`,
  },
  bucket: {
    provider: 'aws',
    types: ['aws_s3_bucket'],
    importId: (name) => name,
    body: ({ name }) => `bucket = ${name}\nforce_destroy = true`,
  },
  log_group: {
    provider: 'aws',
    types: ['aws_cloudwatch_log_group'],
    importId: (name) => name,
    body: ({ name, tier }) => `name = ${name}\nretention_in_days = ${tier} * 30`,
  },
};

const TYPES = Object.values(KINDS).flatMap(({ types }) => types);

export const AWS: Service = {
  world: () => motoWorld({ env: awsSchemaFor(TYPES.join(' ')) }),
  kinds: KINDS,
  variables: [],
  twin: 'max_retries = 2',
};
