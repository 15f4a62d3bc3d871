import type { LoggedError } from './logged-error.js';
import { pulumiErrorsIn } from './pulumi/failed-log.js';
import { terraformErrorsIn } from './terraform/failed-log.js';

/** The errors in the log of a plain apply, and whose log it is. OpenTofu writes its log as Terraform does. */
export function readFailedLog(log: string): { engine: 'terraform' | 'pulumi'; errors: readonly LoggedError[] } {
  const errors = pulumiErrorsIn(log);
  return errors.length > 0 ? { engine: 'pulumi', errors } : { engine: 'terraform', errors: terraformErrorsIn(log) };
}
