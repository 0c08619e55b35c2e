import type { Point } from '../elements/settings.ts';

export type Edge = readonly [from: Point, to: Point];

export function edgesOf(points: readonly Point[]): Edge[] {
  return points.map((point, corner) => [point, points[(corner + 1) % points.length]]);
}

/** The mean of the corners. */
export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** The stretches of the line at height `y` that lie inside the outline, by non-zero winding. */
export function spansAt(edges: readonly Edge[], y: number): [left: number, right: number][] {
  const crossings: { x: number; winding: number }[] = [];
  for (const [from, to] of edges) {
    const winding = Number(to[1] > y) - Number(from[1] > y);
    if (winding === 0) continue;
    crossings.push({
      x: from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1]),
      winding,
    });
  }
  crossings.sort((a, b) => a.x - b.x);
  const spans: [number, number][] = [];
  let winding = 0;
  crossings.forEach((crossing, at) => {
    winding += crossing.winding;
    if (winding !== 0) spans.push([crossing.x, crossings[at + 1].x]);
  });
  return spans;
}

export function contains(points: readonly Point[], x: number, y: number): boolean {
  return spansAt(edgesOf(points), y).some(([left, right]) => x >= left && x < right);
}

/**
 * The shifts along one axis at which an outline shows in the world: more than one where it straddles
 * an edge. Of an outline many worlds long, only the turns nearest its middle are shown.
 */
export function wrapShifts(points: readonly Point[], axis: 0 | 1, size: number): number[] {
  const values = points.map((point) => point[axis]);
  const lowest = Math.floor(Math.min(...values) / size);
  const highest = Math.max(lowest, Math.ceil(Math.max(...values) / size) - 1);
  const middle = Math.floor((lowest + highest) / 2);
  return [middle - 1, middle, middle + 1]
    .filter((turn) => turn >= lowest && turn <= highest)
    .map((turn) => 0 - turn * size);
}
