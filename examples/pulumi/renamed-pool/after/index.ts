import * as postgresql from '@pulumi/postgresql';

// This was named 'pool'. Pulumi creates the new role before it deletes the old one: role "foo" already exists.
new postgresql.Role('pool-80', { name: 'foo', login: true, connectionLimit: 80 });
