import type { Result } from '../core/result.js';
import type { Engine } from '../engines/ports.js';

export function commandsOf(
  engine: Pick<Engine, 'commands'>,
  { schedule }: Result,
): (readonly (readonly string[])[])[] | undefined {
  return schedule?.stages.map((stage, index) =>
    engine.commands(stage, index === schedule.stages.length - 1, index === 0),
  );
}
