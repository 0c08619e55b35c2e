import { quoted } from '../../core/errors.ts';
import { Refusal } from '../host.ts';
import { SHAPES } from '../program.ts';

export const notAShape = (name: string): string =>
  `${quoted(name)} is not a shape. Use one of ${SHAPES.join(', ')}.`;

export function shapeIndex(name: string): number {
  const index = SHAPES.indexOf(name);
  if (index < 0) throw new Refusal(notAShape(name));
  return index;
}
