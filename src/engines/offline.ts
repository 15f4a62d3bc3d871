/** A plan's JSON, read with no engine at hand. */
import type { Change } from '../core/change.js';
import type { StepSpeller } from './ports.js';

export interface Offline {
  readonly change: Change;
  /** Pulumi's commands are known only when the engine is at hand. */
  readonly speller?: StepSpeller;
  /** Whether it is a plan to destroy everything. */
  readonly destroys?: () => boolean;
}

export async function offlineOf(
  { kind, json }: { readonly kind: 'terraform-json' | 'pulumi-preview'; readonly json: unknown },
  stackExport: unknown,
): Promise<Offline> {
  if (kind === 'terraform-json') return (await import('./terraform/offline.js')).readOffline(json);
  return { change: (await import('./pulumi/read.js')).changeFromPreview(json, stackExport) };
}
