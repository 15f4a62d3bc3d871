import { canaryMesh } from '../../shared/mesh';

canaryMesh({ v5: 90, v6: 10 });
