import { expect, it } from 'vitest';
import { TerraformCli } from '../../../src/engines/terraform/cli.js';

const causeOf = (reason: string) => {
  const stderr = `\nError: Error acquiring the state lock\n\nError message: ${reason}\n\nTerraform acquires a state lock.\n`;
  return new TerraformCli('terraform', '.', () => ({})).failure(['plan'], { code: 1, stdout: '', stderr }).message;
};

it.each([
  ['open terraform.tfstate: permission denied', /cannot be written to/],
  ['open .terraform.tfstate.lock.info: read-only file\nsystem', /cannot be written to/],
  ['resource temporarily unavailable', /locked by another run/],
])('tells a lock from a folder that cannot be written: %j', (reason, cause) => expect(causeOf(reason)).toMatch(cause));
