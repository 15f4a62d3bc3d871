/** App Mesh: meshes, virtual nodes, virtual routers and routes. */
import {
  ACCOUNT,
  refuse,
  retag,
  type Action,
  type Context,
  type Document,
  type Route,
  type Service,
} from './service.js';

const API = '/v20190125';

/** `names` are the fields that name an object, from its mesh down to itself. */
const KINDS = {
  Mesh: { list: 'meshes', names: ['meshName'], path: '/meshes' },
  VirtualNode: {
    list: 'virtualNodes',
    names: ['meshName', 'virtualNodeName'],
    path: '/meshes/{meshName}/virtualNodes',
  },
  VirtualRouter: {
    list: 'virtualRouters',
    names: ['meshName', 'virtualRouterName'],
    path: '/meshes/{meshName}/virtualRouters',
  },
  Route: {
    list: 'routes',
    names: ['meshName', 'virtualRouterName', 'routeName'],
    path: '/meshes/{meshName}/virtualRouter/{virtualRouterName}/routes',
  },
} as const;
type Kind = keyof typeof KINDS;

const isWithin = (kind: Kind, parent: Document) => (each: Document) =>
  KINDS[kind].names.every((name) => each[name] === parent[name]);

const labelOf = (kind: Kind, input: Document) => `${kind} with name ${input[KINDS[kind].names.at(-1) as string]}`;

const get = ({ objects }: Context, kind: Kind, input: Document): Document =>
  objects[KINDS[kind].list].find(isWithin(kind, input)) ??
  refuse('NotFoundException', `${labelOf(kind, input)} was not found.`, 404);

/** The names of the virtual nodes that a route sends traffic to. */
export const nodesOf = (route: Document): string[] =>
  ['httpRoute', 'http2Route', 'grpcRoute', 'tcpRoute']
    .flatMap((protocol) => route.spec?.[protocol]?.action?.weightedTargets ?? [])
    .map((target: Document) => target.virtualNode);

const nodeOf = (context: Context, { meshName }: Document, virtualNodeName: string) =>
  get(context, 'VirtualNode', { meshName, virtualNodeName });

/** Checks the nodes that a route is about to name, and notes those that it lets go of. */
function repoint(context: Context, before: Document, after: Document): void {
  for (const name of nodesOf(after)) nodeOf(context, after, name);
  for (const name of nodesOf(before).filter((each) => !nodesOf(after).includes(each))) {
    context.objects.releasedNodes[nodeOf(context, before, name).metadata.arn] = Date.now();
  }
}

function isInUse(context: Context, kind: Kind, object: Document): boolean {
  const { virtualNodes, virtualRouters, routes } = context.objects;
  if (kind === 'Mesh') return [...virtualNodes, ...virtualRouters].some(isWithin(kind, object));
  if (kind === 'VirtualRouter') return routes.some(isWithin(kind, object));
  if (kind === 'Route') return false;
  const named = routes.filter(isWithin('Mesh', object)).flatMap(nodesOf);
  return named.includes(object.virtualNodeName) || isCatchingUp(context, object);
}

function isCatchingUp({ objects, settings, history }: Context, node: Document): boolean {
  const releasedAt = objects.releasedNodes[node.metadata.arn];
  if (releasedAt === undefined) return false;
  const refused = history.filter(
    (call) => call.action === 'DeleteVirtualNode' && call.at > releasedAt && isWithin('VirtualNode', node)(call.input),
  );
  return Date.now() - releasedAt < settings.nodeRelease.ms || refused.length < settings.nodeRelease.refusals;
}

function actionsOf(kind: Kind): Record<string, Action> {
  const { list, names } = KINDS[kind];
  return {
    [`Create${kind}`](input, context) {
      if (kind !== 'Mesh') get(context, kind === 'Route' ? 'VirtualRouter' : 'Mesh', input);
      if (context.objects[list].some(isWithin(kind, input))) {
        refuse('ConflictException', `${labelOf(kind, input)} already exists.`, 409);
      }
      repoint(context, {}, input);
      const arn = context.arn('appmesh', names.map((name) => `${name.replace('Name', '')}/${input[name]}`).join('/'));
      const owners = { meshOwner: ACCOUNT, resourceOwner: ACCOUNT };
      const object = {
        ...Object.fromEntries(names.map((name) => [name, input[name]])),
        spec: input.spec ?? {},
        status: { status: 'ACTIVE' },
        metadata: { arn, uid: context.newId(), version: 1, createdAt: 0, lastUpdatedAt: 0, ...owners },
      };
      context.objects[list].push(object);
      retag(context, arn, input.tags);
      return object;
    },
    [`Describe${kind}`]: (input, context) => get(context, kind, input),
    [`Update${kind}`](input, context) {
      const object = get(context, kind, input);
      repoint(context, object, input);
      object.metadata.version++;
      return Object.assign(object, { spec: input.spec ?? {} });
    },
    [`Delete${kind}`](input, context) {
      const object = get(context, kind, input);
      if (isInUse(context, kind, object)) {
        const message = `${labelOf(kind, input)} cannot be deleted because it is in use by one or more resources.`;
        refuse('ResourceInUseException', message, 409);
      }
      repoint(context, object, {});
      context.objects[list] = context.objects[list].filter((each) => each !== object);
      return { ...object, status: { status: 'DELETED' } };
    },
  };
}

function routesOf(kind: Kind): Route[] {
  const all = API + KINDS[kind].path;
  const one = `${all}/{${KINDS[kind].names.at(-1)}}`;
  return [
    ['PUT', all, `Create${kind}`],
    ['GET', one, `Describe${kind}`],
    ['PUT', one, `Update${kind}`],
    ['DELETE', one, `Delete${kind}`],
  ];
}

const kinds = Object.keys(KINDS) as Kind[];

export const appmesh: Service = {
  protocol: 'rest',
  routes: [
    ...kinds.flatMap(routesOf),
    ['GET', `${API}/tags`, 'ListTagsForResource'],
    ['PUT', `${API}/tag`, 'TagResource'],
    ['PUT', `${API}/untag`, 'UntagResource'],
  ],
  actions: {
    ...Object.assign({}, ...kinds.map(actionsOf)),
    ListTagsForResource: ({ resourceArn }, context) => ({ tags: retag(context, resourceArn) }),
    TagResource: ({ resourceArn, tags }, context) => void retag(context, resourceArn, tags),
    UntagResource: ({ resourceArn, tagKeys }, context) => void retag(context, resourceArn, [], tagKeys),
  } satisfies Record<string, Action>,
};
