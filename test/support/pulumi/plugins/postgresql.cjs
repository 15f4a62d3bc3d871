/** `pulumi-resource-postgresql`: roles, on the real PostgreSQL that PGHOST and PGPORT name. */
const { serveProvider } = require('./provider.cjs');

async function sql(statement) {
  if (process.env.PGHOST !== '127.0.0.1') throw new Error('The test plugin connects to a loopback PGHOST only.');
  const { Client, escapeIdentifier, escapeLiteral } = require('pg');
  const client = new Client({ database: 'postgres' });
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

serveProvider({
  version: require('@pulumi/postgresql/package.json').version,
  types: {
    'postgresql:index/role:Role': {
      autoName: 255,
      forceNew: [],
      defaults: { connectionLimit: -1, encryptedPassword: true, inherit: true, validUntil: 'infinity' },
      sensitive: ['password'],
      async create(role) {
        await sql((name, literal) => `CREATE ROLE ${name(role.name)} ${options(role, literal)}`);
        return { id: role.name };
      },
      async read(role) {
        const [row] = await sql(
          (_, literal) => `SELECT rolconnlimit FROM pg_roles WHERE rolname = ${literal(role.name)}`,
        );
        return row && { connectionLimit: row.rolconnlimit };
      },
      async update(role, old) {
        if (role.name !== old.name) await sql((name) => `ALTER ROLE ${name(old.name)} RENAME TO ${name(role.name)}`);
        await sql((name, literal) => `ALTER ROLE ${name(role.name)} ${options(role, literal)}`);
      },
      delete: (role) => sql((name) => `DROP ROLE ${name(role.name)}`),
    },
  },
});
