import type { ServiceName } from './client.js';
import type { Document } from './service.js';
import type { AwsState } from './state.js';

export interface Request {
  readonly service: ServiceName;
  readonly region: string;
  readonly action: string;
  readonly input: Document;
}

export interface Call extends Request {
  /** When it took effect, as `Date.now()`. */
  readonly at: number;
  /** AWS's code, if the call was refused. */
  readonly error?: string;
  /** The whole state after the call, if the call changed it. */
  readonly after?: AwsState;
}
