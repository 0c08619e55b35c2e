import { childOf } from '../../../../core/params/paths.ts';
import { type Breed, breedsOf, type Element, isFlower } from '../elements/kinds.ts';
import { BUILT_IN } from '../rules/index.ts';

function line(color: string, ...values: unknown[]): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return [...channels, ...values].join(' ');
}

function traitsLine(element: Element, breed: Breed): string {
  const traits = breed.traitsIn(element);
  const settings = Object.keys(breed.rule.settings).map((name) => childOf(traits, name));
  return line(traits.color, traits.speed, ...settings);
}

function linesOf(element: Element): (string | number)[] {
  if (isFlower(element)) {
    const axis = (at: number): string => element.points.map((point) => point[at]).join(' ');
    return [line(element.color), element.points.length, axis(0), axis(1)];
  }
  const breeds = breedsOf(BUILT_IN, element);
  const drones = breeds
    .filter(({ role }) => role === 'drone')
    .map((breed) => breed.countIn(element));
  return [...drones, ...breeds.map((breed) => traitsLine(element, breed))];
}

/** The format has no count, so each loner is an entry of its own. It has no place for added kinds. */
function copiesOf(element: Element): number {
  return isFlower(element) ? 1 : (breedsOf(BUILT_IN, element).at(0)?.countIn(element) ?? 0);
}

export function writeSwarmText(elements: readonly Element[]): string {
  const total = elements.reduce((sum, element) => sum + copiesOf(element), 0);
  const entries = elements.map((element) =>
    `${[element.kind, ...linesOf(element)].join('\n')}\n\n`.repeat(copiesOf(element)),
  );
  return `${total}\n\n${entries.join('')}`;
}
