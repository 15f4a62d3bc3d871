/** Cloud Map: HTTP namespaces and their services. Every operation has succeeded by the time it is asked about. */
import { refuse, retag, type Context, type Document, type Service } from './service.js';

const get = (list: Document[], kind: string, id: string): Document =>
  list.find((each) => each.Id === id) ?? refuse(`${kind}NotFound`, `${kind} ${id} was not found.`);

function operation({ objects, newId }: Context, namespaceId: string): Document {
  const Id = newId();
  objects.operations.push({ Id, Status: 'SUCCESS', Targets: { NAMESPACE: namespaceId } });
  return { OperationId: Id };
}

function identify(context: Context, prefix: string, kind: string, tags: Document[]): Document {
  const Id = `${prefix}-${context.newId()}`;
  const Arn = context.arn('servicediscovery', `${kind}/${Id}`);
  retag(context, Arn, tags);
  return { Id, Arn };
}

export const servicediscovery: Service = {
  protocol: 'json',
  actions: {
    CreateHttpNamespace({ Name, Description, Tags }, context) {
      const { namespaces } = context.objects;
      if (namespaces.some((each) => each.Name === Name)) refuse('NamespaceAlreadyExists', `${Name} already exists.`);
      const identity = identify(context, 'ns', 'namespace', Tags);
      namespaces.push({
        ...identity,
        Name,
        Description,
        Type: 'HTTP',
        Properties: { HttpProperties: { HttpName: Name } },
      });
      return operation(context, identity.Id);
    },
    GetNamespace: ({ Id }, { objects }) => ({ Namespace: get(objects.namespaces, 'Namespace', Id) }),
    DeleteNamespace({ Id }, context) {
      const { namespaces, services } = context.objects;
      if (services.some((each) => each.NamespaceId === Id))
        refuse('ResourceInUse', 'Namespace has associated services.');
      namespaces.splice(namespaces.indexOf(get(namespaces, 'Namespace', Id)), 1);
      return operation(context, Id);
    },
    GetOperation: ({ OperationId }, { objects }) => ({ Operation: get(objects.operations, 'Operation', OperationId) }),

    CreateService({ Name, NamespaceId, Description, Tags }, context) {
      const { namespaces, services } = context.objects;
      get(namespaces, 'Namespace', NamespaceId);
      if (services.some((each) => each.NamespaceId === NamespaceId && each.Name === Name)) {
        refuse('ServiceAlreadyExists', `Service ${Name} already exists.`);
      }
      const Service = { ...identify(context, 'srv', 'service', Tags), Name, NamespaceId, Description, Type: 'HTTP' };
      services.push(Service);
      return { Service };
    },
    GetService: ({ Id }, { objects }) => ({ Service: get(objects.services, 'Service', Id) }),
    DeleteService({ Id }, { objects: { services } }) {
      services.splice(services.indexOf(get(services, 'Service', Id)), 1);
    },

    ListTagsForResource: ({ ResourceARN }, context) => ({ Tags: retag(context, ResourceARN) }),
    TagResource: ({ ResourceARN, Tags }, context) => void retag(context, ResourceARN, Tags),
    UntagResource: ({ ResourceARN, TagKeys }, context) => void retag(context, ResourceARN, [], TagKeys),
  },
};
