import * as aws from '@pulumi/aws';
import { route } from '../../shared/listener';

// The narrower rule must be asked first, so the two exchange priorities.
// Whichever update runs first finds its new priority taken: PriorityInUse.
new aws.lb.ListenerRule('api', { priority: 20, ...route('/api/*', 'api') });
new aws.lb.ListenerRule('reports', { priority: 10, ...route('/api/reports/*', 'reports') });
