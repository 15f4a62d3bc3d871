import type { Report } from './report.js';
import type { Style } from './style.js';

export const FORMATS = ['text', 'json', 'markdown', 'sarif', 'html'] as const;
export type Format = (typeof FORMATS)[number];

export interface RenderOptions {
  readonly style: Style;
  /** Whether text goes on to the stages. The other formats always hold what they can of the schedule. */
  readonly schedule: boolean;
  /** The text is shown by `apply` itself, so it names no command to run next. */
  readonly applying?: boolean;
}

/** The whole report, ending in a newline. Only the format asked for is loaded. */
export async function render(format: Format, report: Report, options: RenderOptions): Promise<string> {
  switch (format) {
    case 'text':
      if (report.states) return (await import('./states/terminal.js')).renderStatesText(report, report.states, options);
      return (await import('./terminal.js')).renderText(report, options);
    case 'json':
      return (await import('./json.js')).renderJson(report);
    case 'markdown':
      return (await import('./markdown.js')).renderMarkdown(report);
    case 'sarif':
      return (await import('./sarif.js')).renderSarif(report);
    case 'html':
      return (await import('./html.js')).renderHtml(report);
  }
}
