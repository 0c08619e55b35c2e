// How a document holds a model and its last version, and which of them a pane runs.
import type { Programs } from '../core/document/document.ts';
import type { Params } from '../core/lab.ts';

/** The parameter that chooses. No slider can have this name. */
export const VERSION = 'model-version';

export function runsLast(params: Params): boolean {
  return params[VERSION] === 'last';
}

/** The name of the program that holds another's last version. A name has up to 50 characters. */
export function lastName(name: string): string {
  return `${name.slice(0, 45)}-last`;
}

export function isLastVersion(programs: Programs = {}, name: string): boolean {
  return Object.keys(programs).some((other) => other !== name && lastName(other) === name);
}

/** The name of the model, as opposed to its last version. */
export function presentName(programs: Programs = {}): string {
  const names = Object.keys(programs);
  return names.find((name) => !isLastVersion(programs, name)) ?? names[0];
}

/** The name of the program that a pane with these parameters runs. */
export function modelInUse(programs: Programs | undefined, params: Params): string {
  return runsLast(params) ? lastName(presentName(programs)) : presentName(programs);
}
