import { AwsError, type Document } from './service.js';
import { DEFAULT_REGION } from './state.js';

export type ServiceName = 'elasticloadbalancing' | 'wafv2' | 'appmesh' | 'servicediscovery' | 'sts' | 'ec2';

/** For callers that have no AWS SDK: the same actions, rules, delays and record, over plain JSON. */
export const PLAIN_CALL_PATH = '/_call';

/** Calls the local AWS at `url`, from any process. A refusal is thrown as an `AwsError`. */
export async function callAws(
  url: string,
  service: ServiceName,
  action: string,
  input: Document = {},
  region = DEFAULT_REGION,
): Promise<Document> {
  const body = JSON.stringify({ service, action, input, region });
  const response = await fetch(url + PLAIN_CALL_PATH, { method: 'POST', body });
  const output = (await response.json()) as Document;
  if (!response.ok) throw new AwsError(output.__type, `${output.__type}: ${output.message}`, response.status);
  return output;
}
