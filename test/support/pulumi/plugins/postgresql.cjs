/** `pulumi-resource-postgresql`: roles, on the real PostgreSQL that PGHOST names, at the provider's `port` or PGPORT. */
const { serveProvider } = require('./provider.cjs');

async function sql({ port }, statement) {
  if (process.env.PGHOST !== '127.0.0.1') throw new Error('The test plugin connects to a loopback PGHOST only.');
  const { Client, escapeIdentifier, escapeLiteral } = require('pg');
  const client = new Client({ database: 'postgres', port });
  await client.connect();
  try {
    return (await client.query(statement(escapeIdentifier, escapeLiteral))).rows;
  } catch (error) {
    throw new Error(`pq: ${error.message}`, { cause: error });
  } finally {
    await client.end();
  }
}

const options = ({ login, connectionLimit, password }, literal) =>
  `${login ? 'LOGIN' : 'NOLOGIN'} CONNECTION LIMIT ${Number(connectionLimit)} PASSWORD ${password ? literal(password) : 'NULL'}`;

const DEFAULTS = { connectionLimit: -1, encryptedPassword: true, inherit: true, validUntil: 'infinity' };

serveProvider({
  version: require('@pulumi/postgresql/package.json').version,
  types: {
    'postgresql:index/role:Role': {
      autoName: 255,
      forceNew: [],
      defaults: DEFAULTS,
      sensitive: ['password'],
      async create(role, config) {
        await sql(config, (name, literal) => `CREATE ROLE ${name(role.name)} ${options(role, literal)}`);
        return { id: role.name };
      },
      async read({ id, name = id }, config) {
        const [row] = await sql(config, (_, literal) => `SELECT * FROM pg_roles WHERE rolname = ${literal(name)}`);
        return row && { ...DEFAULTS, name, connectionLimit: row.rolconnlimit, ...(row.rolcanlogin && { login: true }) };
      },
      async update(role, old, config) {
        if (role.name !== old.name)
          await sql(config, (name) => `ALTER ROLE ${name(old.name)} RENAME TO ${name(role.name)}`);
        await sql(config, (name, literal) => `ALTER ROLE ${name(role.name)} ${options(role, literal)}`);
      },
      delete: (role, config) => sql(config, (name) => `DROP ROLE ${name(role.name)}`),
    },
  },
});
