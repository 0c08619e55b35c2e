import { rounded, withCommas } from '../../../core/numbers.ts';
import { counted } from '../../../core/words.ts';
import type { Point, Subject } from '../../../store/store.ts';
import { outcome } from '../model/goal/outcome.ts';
import { STRATEGIES } from '../model/rules/index.ts';
import { KNOWLEDGE, Robot } from '../model/handle.ts';
import { FURNISHED, robotCount, type RobotsWorld, tileAt } from '../model/world.ts';
import { percentText } from './race/ranking.ts';

function facts(values: Record<string, string>): { label: string; value: string }[] {
  return Object.entries(values).map(([label, value]) => ({ label, value }));
}

function tileName({ params: { width } }: RobotsWorld, tile: number): string {
  return `${tile % width}, ${Math.floor(tile / width)}`;
}

function robotSubject(index: number): Subject<RobotsWorld> {
  return {
    title: `Robot ${index + 1}`,
    moves: true,
    locate(world) {
      const { x, y } = new Robot(world, index);
      return index < robotCount(world) ? { x, y } : undefined;
    },
    facts(world) {
      if (index >= robotCount(world)) return [];
      const { x, y, direction } = new Robot(world, index);
      const { label, knows } = STRATEGIES[world.params.strategy];
      const route = world.routes.of(index);
      return facts({
        Strategy: label,
        Knows: KNOWLEDGE[knows],
        Position: `${x.toFixed(2)}, ${y.toFixed(2)}`,
        Direction: `${rounded(direction)}°`,
        'Dirt below': withCommas(world.dirt[tileAt(world, x, y)]),
        ...(knows === 'map' && { 'Claimed tile': route ? tileName(world, route[0]) : 'none' }),
      });
    },
  };
}

function tileSubject(column: number, row: number): Subject<RobotsWorld> {
  return {
    title: `Tile ${column}, ${row}`,
    moves: false,
    locate: (world) =>
      tileAt(world, column, row) < 0 ? undefined : { x: column + 0.5, y: row + 0.5 },
    facts(world) {
      const tile = tileAt(world, column, row);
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
  let [nearest, least] = [-1, Math.max(reach, 0.5)];
  for (const robot = new Robot(world); robot.index < robotCount(world); robot.index++) {
    const distance = Math.hypot(robot.x - point.x, robot.y - point.y);
    if (distance <= least) [nearest, least] = [robot.index, distance];
  }
  if (nearest >= 0) return robotSubject(nearest);
  if (tileAt(world, point.x, point.y) < 0) return undefined;
  return tileSubject(Math.floor(point.x), Math.floor(point.y));
}

export function pointerText(world: RobotsWorld, { x, y }: Point): string | undefined {
  const tile = tileAt(world, x, y);
  if (tile < 0) return undefined;
  const dirt = world.dirt[tile];
  const floor = `${dirt > 0 ? `dirt ${withCommas(dirt)}` : 'clean'}, ${counted(world.visits[tile], 'visit')}`;
  return `Tile ${tileName(world, tile)}: ${dirt === FURNISHED ? 'furniture' : floor}`;
}

export function summarise(world: RobotsWorld): string {
  const { width, height, strategy, coverage } = world.params;
  const team = counted(robotCount(world), `${STRATEGIES[strategy].label} robot`);
  const pieces = counted(world.furniture.length, 'piece');
  const ending = outcome(world);
  return (
    `${team} in a room of ${width} by ${height} tiles with ${pieces} of furniture. ` +
    `After ${counted(world.tick, 'step')}, ${percentText(world)} of the floor is clean; ` +
    `the goal is ${rounded(100 * coverage)}%.` +
    (ending ? ` The run has stopped: ${ending.message}.` : '')
  );
}
