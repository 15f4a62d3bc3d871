import type { Engine } from '../ports.js';
import { TerraformExecutor } from './executor.js';
import { TerraformPlanner } from './planner.js';
import { openProject, type TerraformOptions } from './project.js';
import { TerraformStateStore } from './state-store.js';

export async function openTerraform(options: TerraformOptions): Promise<Engine> {
  const project = await openProject(options);
  const store: TerraformStateStore = new TerraformStateStore(project, (moves) => executor.planRefresh(moves));
  const planner = new TerraformPlanner(project, store);
  const executor: TerraformExecutor = new TerraformExecutor(project, planner, store);
  return {
    name: project.cli.name,
    directory: project.directory,
    planner,
    store,
    executor,
    close: () => Promise.resolve(project.scratch.remove()),
  };
}
