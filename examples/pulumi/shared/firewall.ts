import * as aws from '@pulumi/aws';

export const webAcl = (name: string, description: string) =>
  new aws.wafv2.WebAcl(name, {
    description,
    scope: 'REGIONAL',
    defaultAction: { allow: {} },
    visibilityConfig: { cloudwatchMetricsEnabled: false, metricName: name, sampledRequestsEnabled: false },
  });
