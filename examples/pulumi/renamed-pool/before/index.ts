import * as postgresql from '@pulumi/postgresql';

new postgresql.Role('pool', { name: 'foo', login: true, connectionLimit: 80 });
