/** Where the user's files declare a resource. Only Terraform's language is read, so a Pulumi resource has no location. */
export { openLocator } from './terraform/source/locate.js';
