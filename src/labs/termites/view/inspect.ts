import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import type { FaultPlace } from '../../../core/ruleFault.ts';
import { cellUnder } from '../../../kit/picking.ts';
import { programFacts } from '../../../kit/programFacts.ts';
import type { Fact, Point, Subject } from '../../../store/store.ts';
import { positionOf } from '../model/output.ts';
import { cellAt, contains, type Ground, xOf, yOf } from '../model/grid/ground.ts';
import { cellOf, indexOfId, type Kind, loadOf, type Population } from '../model/grid/population.ts';
import type { TermiteWorld } from '../model/world.ts';
import { predatorFate, TermiteFate } from './inspect/fate.ts';
import { kindsShown } from './options.ts';

export function centreOf(ground: Ground, body: number): Point {
  const { x, y } = positionOf(ground, body);
  return { x: x + 0.5, y: y + 0.5 };
}

function countOn({ bodies, count }: Population, cell: number): string {
  return withCommas(bodies.subarray(0, count).filter((body) => cellOf(body) === cell).length);
}

function agentSubject(kind: Kind, id: number): Subject<TermiteWorld> {
  function bodyIn(world: TermiteWorld): number | undefined {
    const index = indexOfId(world[kind], id);
    return index === undefined ? undefined : world[kind].bodies[index];
  }
  const termiteFate = new TermiteFate(id);
  return {
    title: `${kind === 'termites' ? 'Termite' : 'Predator'} ${withCommas(id)}`,
    moves: true,
    fate: (world) => (kind === 'termites' ? termiteFate.in(world) : predatorFate(world, id)),
    locate(world): Point | undefined {
      if (kind === 'termites') termiteFate.see(world);
      const body = bodyIn(world);
      return body === undefined ? undefined : centreOf(world.ground, body);
    },
    facts(world): Fact[] {
      const body = bodyIn(world);
      if (body === undefined) return [];
      const { x, y } = positionOf(world.ground, body);
      const carrying = { label: 'Carrying', value: loadOf(body) === 1 ? 'a chip' : 'nothing' };
      return [
        { label: 'Patch', value: `${x}, ${y}` },
        ...(kind === 'termites' ? [carrying] : []),
        { label: 'Chips here', value: withCommas(world.ground.chips[cellOf(body)]) },
        // Everyone changes colour at every step, so adding the step gives one answer for life.
        { label: 'Chequerboard', value: (x + y + world.tick) % 2 === 0 ? 'even' : 'odd' },
        ...(kind === 'termites'
          ? programFacts(world.program?.instance, 'termite', indexOfId(world.termites, id) ?? 0)
          : []),
      ];
    },
  };
}

function patchSubject({ x, y }: Point): Subject<TermiteWorld> {
  return {
    title: `Patch ${x}, ${y}`,
    moves: false,
    locate: ({ ground }) => (contains(ground, x, y) ? { x: x + 0.5, y: y + 0.5 } : undefined),
    facts({ ground, termites, predators, program }): Fact[] {
      if (!contains(ground, x, y)) return [];
      const cell = cellAt(ground, x, y);
      return [
        { label: 'Chips', value: withCommas(ground.chips[cell]) },
        { label: 'Termites', value: countOn(termites, cell) },
        { label: 'Predators', value: countOn(predators, cell) },
        ...programFacts(program?.instance, 'cell', cell),
      ];
    },
  };
}

/** The nearest predator within reach; or else the nearest termite, if shown; or else the patch. */
export function pick(
  world: TermiteWorld,
  point: Point,
  reach: number,
  showTermites = true,
): Subject<TermiteWorld> | undefined {
  for (const kind of kindsShown(showTermites)) {
    const { bodies, ids, count } = world[kind];
    let nearest: number | undefined;
    let least = Math.max(reach, Math.SQRT1_2) ** 2;
    for (let index = 0; index < count; index++) {
      const { x, y } = centreOf(world.ground, bodies[index]);
      const distance = (x - point.x) ** 2 + (y - point.y) ** 2;
      if (distance < least) [nearest, least] = [index, distance];
    }
    if (nearest !== undefined) return agentSubject(kind, ids[nearest]);
  }
  return contains(world.ground, point.x, point.y)
    ? patchSubject(cellUnder(point, world.ground))
    : undefined;
}

export function culprit(
  { ground, termites }: TermiteWorld,
  { agent }: FaultPlace,
): Subject<TermiteWorld> | undefined {
  if (agent?.type === 'cell')
    return patchSubject({ x: xOf(ground, agent.id), y: yOf(ground, agent.id) });
  return agent && agent.id < termites.count
    ? agentSubject('termites', termites.ids[agent.id])
    : undefined;
}

export function pointerText(world: TermiteWorld, point: Point): string | undefined {
  if (!contains(world.ground, point.x, point.y)) return undefined;
  const { x, y } = cellUnder(point, world.ground);
  return `${x}, ${y}: ${counted(world.ground.chips[cellAt(world.ground, x, y)], 'chip')}`;
}
