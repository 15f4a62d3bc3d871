/** `status` and `abort`. */
import { Screen } from '../report/style.js';
import { withEngine } from '../run/project.js';
import { abortRun, type Status, statusOf } from '../run/recover.js';
import { interruptible } from './interrupts.js';
import { EXIT, type Invocation, projectOf, styleOf } from './invocation.js';

const OVERTAKEN = 'A run stopped early, but the state has been written since, so its journal no longer counts.';

const isClean = ({ run, parked }: Status): boolean => run === null && parked.length === 0;

function describeLeftovers(screen: Screen, { parked, spares, backups }: Status): void {
  screen.field(
    'Parked',
    parked.map(
      ({ address, original, superseded }) =>
        `${original}${superseded ? ' (its replacement exists)' : ''}, at ${address}`,
    ),
    { whole: true },
  );
  screen.field(
    'Spare',
    spares.map(
      ({ address, attribute, value, sure }) => `${address} ${sure ? 'holds' : 'may hold'} ${attribute} ${value}`,
    ),
  );
  screen.field('Backups', backups === null ? [] : [backups], { whole: true });
}

export async function runStatus(invocation: Invocation<{ format: string }>): Promise<number> {
  const status = await withEngine({ ...projectOf(invocation), command: 'apply' }, statusOf);
  const screen = new Screen(styleOf(invocation));
  if (isClean(status)) {
    if (status.overtaken) screen.paragraph(OVERTAKEN);
    screen.paragraph(
      'Nothing is parked, and this machine has no unfinished run. A spare value that a run elsewhere has left shows in `safeorder plan` as a pending update.',
    );
  } else {
    const { run } = status;
    screen.paragraph(
      run === null
        ? status.overtaken
          ? OVERTAKEN
          : 'A run on another machine has not finished.'
        : `A run that began at ${run.startedAt} has reached stage ${run.stage} of ${run.stages}.`,
      screen.colors.bold,
    );
    describeLeftovers(screen, status);
    screen.paragraph("Run the same apply again to finish it, or `safeorder abort` to put the state's addresses back.");
  }
  process.stdout.write(
    invocation.options.format === 'json' ? `${JSON.stringify(status, null, 2)}\n` : screen.toString(),
  );
  return isClean(status) ? EXIT.ok : EXIT.hazards;
}

export async function runAbort(invocation: Invocation): Promise<number> {
  const { moved, forgotten, status } = await interruptible(() =>
    withEngine({ ...projectOf(invocation), command: 'apply' }, abortRun),
  );
  const screen = new Screen(styleOf(invocation));
  screen.paragraph(
    moved.length > 0
      ? "The state's addresses are back; no remote object was changed."
      : 'No address had to be put back.',
    screen.colors.bold,
  );
  if (status.overtaken) screen.paragraph(OVERTAKEN);
  screen.field(
    'Moved',
    moved.map(({ from, to }) => `${from} to ${to}`),
    { whole: true },
  );
  screen.field('Dropped', forgotten, { whole: true });
  describeLeftovers(screen, status);
  const unfinished = status.parked.length + status.spares.length + forgotten.length > 0;
  if (unfinished)
    screen.paragraph(
      'What has been applied cannot be undone in the state alone. `safeorder apply` settles it, with the new program or the old.',
    );
  process.stdout.write(screen.toString());
  return unfinished ? EXIT.hazards : EXIT.ok;
}
