import { segmentsOf } from './address.js';

/**
 * The instances that an address lies in, outermost first, each with the resource or module call that has it:
 *
 *     module.app["eu"].aws_instance.web[2]     module.app["eu"] of module.app, then the whole of module.app["eu"].aws_instance.web
 */
export function instancesAround(address: string): { readonly group: string; readonly instance: string }[] {
  let prefix = '';
  return segmentsOf(address).flatMap(({ name, text }) => {
    const [group, instance] = [prefix + name, prefix + text];
    prefix = `${instance}.`;
    return group === instance ? [] : [{ group, instance }];
  });
}
