import * as aws from '@pulumi/aws';
import { route } from '../../shared/listener';

new aws.lb.ListenerRule('api', { priority: 10, ...route('/api/*', 'api') });
new aws.lb.ListenerRule('reports', { priority: 20, ...route('/api/reports/*', 'reports') });
