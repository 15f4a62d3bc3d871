import { canaryMesh } from '../../shared/mesh';

// A node cannot be deleted while a route names it. Pulumi deletes last, after the route's update, so its order is safe.
// The API may still refuse the delete for a short while, until it has caught up: ResourceInUseException.
canaryMesh({ v5: 100 });
