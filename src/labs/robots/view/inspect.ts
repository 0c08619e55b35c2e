import { rounded, withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import { distance, nearest } from '../../../kit/picking.ts';
import { programFacts } from '../../../kit/programFacts.ts';
import type { Point, Subject } from '../../../store/store.ts';
import { outcome } from '../model/goal/outcome.ts';
import { KNOWLEDGE } from '../model/handle.ts';
import { cornerOf, FURNISHED, tileAt } from '../model/room/floor.ts';
import { Pose, posesOf, robotCount } from '../model/room/poses.ts';
import { type RobotsWorld, strategyOf } from '../model/world.ts';
import { percentText } from './race/ranking.ts';

function facts(values: Record<string, string>): { label: string; value: string }[] {
  return Object.entries(values).map(([label, value]) => ({ label, value }));
}

function tileName({ params }: RobotsWorld, tile: number): string {
  return cornerOf(params, tile).join(', ');
}

export function robotSubject(index: number): Subject<RobotsWorld> {
  return {
    title: `Robot ${index + 1}`,
    moves: true,
    locate(world) {
      const { x, y } = new Pose(world, index);
      return index < robotCount(world) ? { x, y } : undefined;
    },
    facts(world) {
      if (index >= robotCount(world)) return [];
      const { x, y, direction } = new Pose(world, index);
      const { label, knows, navigates } = strategyOf(world);
      const route = world.routes.of(index);
      const own = facts({
        Strategy: label,
        Knows: KNOWLEDGE[knows],
        Position: `${x.toFixed(2)}, ${y.toFixed(2)}`,
        Direction: `${rounded(direction)}°`,
        'Dirt below': withCommas(world.dirt[tileAt(world.params, x, y)]),
        ...(navigates && { 'Claimed tile': route ? tileName(world, route[0]) : 'none' }),
      });
      return [...own, ...programFacts(world.program?.instance, 'robot', index)];
    },
  };
}

function tileSubject(column: number, row: number): Subject<RobotsWorld> {
  return {
    title: `Tile ${column}, ${row}`,
    moves: false,
    locate: (world) =>
      tileAt(world.params, column, row) < 0 ? undefined : { x: column + 0.5, y: row + 0.5 },
    facts(world) {
      const tile = tileAt(world.params, column, row);
      if (tile < 0) return [];
      if (world.dirt[tile] === FURNISHED) return facts({ Floor: 'under furniture' });
      return facts({ Dirt: withCommas(world.dirt[tile]), Visits: withCommas(world.visits[tile]) });
    },
  };
}

export function pick(
  world: RobotsWorld,
  point: Point,
  reach: number,
): Subject<RobotsWorld> | undefined {
  const robot = nearest(posesOf(world), Math.max(reach, 0.5), (pose) => distance(pose, point));
  if (robot) return robotSubject(robot.id);
  if (tileAt(world.params, point.x, point.y) < 0) return undefined;
  return tileSubject(Math.floor(point.x), Math.floor(point.y));
}

export function pointerText(world: RobotsWorld, { x, y }: Point): string | undefined {
  const tile = tileAt(world.params, x, y);
  if (tile < 0) return undefined;
  const dirt = world.dirt[tile];
  const floor = `${dirt > 0 ? `dirt ${withCommas(dirt)}` : 'clean'}, ${counted(world.visits[tile], 'visit')}`;
  return `Tile ${tileName(world, tile)}: ${dirt === FURNISHED ? 'furniture' : floor}`;
}

export function summarise(world: RobotsWorld): string {
  const { width, height, coverage } = world.params;
  const team = counted(robotCount(world), `${strategyOf(world).label} robot`);
  const pieces = counted(world.furniture.length, 'piece');
  const ending = outcome(world);
  return (
    `${team} in a room of ${width} by ${height} tiles with ${pieces} of furniture. ` +
    `After ${counted(world.tick, 'step')}, ${percentText(world)} of the floor is clean; ` +
    `the goal is ${rounded(100 * coverage)}%.` +
    (ending ? ` The run has stopped: ${ending.message}.` : '')
  );
}
