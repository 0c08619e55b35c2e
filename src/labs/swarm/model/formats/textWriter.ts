import { type Element, insectsOf } from '../params.ts';

function line(color: string, ...values: number[]): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return [...channels, ...values].join(' ');
}

function linesOf(element: Element): (string | number)[] {
  if (element.kind === 'bee') return [line(element.color, element.speed, element.angleStd)];
  if (element.kind === 'beetle') {
    return [line(element.color, element.speed, element.turnProbability)];
  }
  if (element.kind === 'flower') {
    const axis = (at: number): string => element.points.map((point) => point[at]).join(' ');
    return [line(element.color), element.points.length, axis(0), axis(1)];
  }
  const { drones, queen, drone } = element;
  return [
    drones,
    line(queen.color, queen.speed, queen.angleStd),
    line(drone.color, drone.speed, drone.angleStd, drone.maxTurnRate),
  ];
}

/** The format has no count, so every bee and beetle is an entry of its own. */
function copiesOf(element: Element): number {
  return element.kind === 'bee' || element.kind === 'beetle' ? insectsOf(element) : 1;
}

export function writeSwarmText(elements: readonly Element[]): string {
  const total = elements.reduce((sum, element) => sum + copiesOf(element), 0);
  const entries = elements.map((element) =>
    `${[element.kind, ...linesOf(element)].join('\n')}\n\n`.repeat(copiesOf(element)),
  );
  return `${total}\n\n${entries.join('')}`;
}
