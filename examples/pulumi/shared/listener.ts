import * as aws from '@pulumi/aws';
import { subnets } from './network';

const answer = (statusCode: string, messageBody: string) => [
  { type: 'fixed-response', fixedResponse: { contentType: 'text/plain', statusCode, messageBody } },
];

const loadBalancer = new aws.lb.LoadBalancer('web', { subnets });

const listener = new aws.lb.Listener('http', {
  loadBalancerArn: loadBalancer.arn,
  port: 80,
  defaultActions: answer('404', 'default'),
});

/** The arguments of a rule that answers requests for `path` with the text `body`. */
export const route = (path: string, body: string) => ({
  listenerArn: listener.arn,
  conditions: [{ pathPattern: { values: [path] } }],
  actions: answer('200', body),
});
