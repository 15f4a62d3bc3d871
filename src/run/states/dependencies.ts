/** The order in which Terragrunt would apply the states. */
import { relative } from 'node:path';
import { hasTerragrunt, isUnit, unitsUnder } from '../../engines/terragrunt.js';
import { commonFolder, type StateSource } from './sources.js';

export interface Dependencies {
  /** By state, all those that are applied before it. */
  readonly after: ReadonlyMap<string, readonly string[]>;
  /** The folder in which `terragrunt run --all` applies these states and no others, if there is one. */
  readonly stack?: string | undefined;
  readonly notes: readonly string[];
}

/** `destroying` turns the order around, as `run --all destroy` does. */
export async function dependenciesOf(sources: readonly StateSource[], destroying: boolean): Promise<Dependencies> {
  const units = sources.flatMap(({ name, folder }) =>
    folder !== undefined && isUnit(folder) ? [{ name, folder }] : [],
  );
  if (units.length < 2) return { after: new Map(), notes: [] };
  if (!hasTerragrunt()) {
    const note =
      'terragrunt is not on PATH, so the dependencies between the units are not known, and any order is assumed.';
    return { after: new Map(), notes: [note] };
  }
  const root = commonFolder(units.map(({ folder }) => folder));
  const direct = await unitsUnder(root);
  const needs = new Map(
    units.map(({ folder }) => {
      const all = new Set(direct.get(folder));
      for (const each of all) for (const further of direct.get(each) ?? []) all.add(further);
      return [folder, all];
    }),
  );
  const precedes = (first: string, then: string): boolean =>
    first !== then && (destroying ? needs.get(first)?.has(then) : needs.get(then)?.has(first)) === true;
  const after = new Map(
    units.map(({ name, folder }) => [
      name,
      units.filter((each) => precedes(each.folder, folder)).map((each) => each.name),
    ]),
  );
  const unseen = [...direct.keys()].filter((folder) => !needs.has(folder) && folder !== root);
  const names = unseen.map((folder) => relative(root, folder)).join(', ');
  return {
    after,
    stack: unseen.length === 0 && units.length === sources.length ? root : undefined,
    notes: unseen.length === 0 ? [] : [`These Terragrunt units have no plan here, and are not checked: ${names}.`],
  };
}
