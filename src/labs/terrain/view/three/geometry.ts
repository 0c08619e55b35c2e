import { BufferAttribute, BufferGeometry, Float32BufferAttribute } from 'three';
import type { Landscape } from '../../model/land/land.ts';
import type { Lattice } from './lattice.ts';

/*
 * Positions are in cells: x along the columns and z down the rows. They never change, since the
 * shaders read each vertex's level from a texture. On a wall, y is 1 at the top and 0 at the foot.
 */

const GLOW_POINTS = 14_000;

/** Where the mesh's lines lie along one side: through the lattice's cells, and along both edges. */
function linesThrough(cells: Int32Array, count: number): number[] {
  return [0, ...Array.from(cells, (cell) => cell + 0.5), count];
}

/** The top of the land, and the walls that close it at its edges and round its holes. */
export function blockGeometry(
  landscape: Landscape,
  lattice: Lattice,
): { top: BufferGeometry; walls: BufferGeometry } {
  const xs = linesThrough(lattice.gridColumns, landscape.columns);
  const zs = linesThrough(lattice.gridRows, landscape.rows);
  const across = xs.length;
  const positions = new Float32Array(across * zs.length * 3);
  const onLand = new Uint8Array(across * zs.length);
  for (let at = 0; at < onLand.length; at++) {
    const [column, row] = [at % across, Math.floor(at / across)];
    positions[3 * at] = xs[column];
    positions[3 * at + 2] = zs[row];
    const gridRow = lattice.gridRows[Math.min(Math.max(row - 1, 0), lattice.rows - 1)];
    const gridColumn = lattice.gridColumns[Math.min(Math.max(column - 1, 0), lattice.columns - 1)];
    onLand[at] = Number.isNaN(landscape.heights[gridRow * landscape.columns + gridColumn]) ? 0 : 1;
  }

  /** By the vertex at its north-west corner. */
  const hasQuad = (at: number): boolean =>
    at % across < across - 1 &&
    onLand[at] + onLand[at + 1] + onLand[at + across] + onLand[at + across + 1] === 4;
  const indices: number[] = [];
  const wallPositions: number[] = [];
  const wallNormals: number[] = [];
  /** Its outside is on the right, going from one vertex to the other. */
  function addWall(from: number, to: number, east: number, south: number): void {
    for (const [vertex, y] of [
      [from, 1],
      [from, 0],
      [to, 0],
      [from, 1],
      [to, 0],
      [to, 1],
    ]) {
      wallPositions.push(positions[3 * vertex], y, positions[3 * vertex + 2]);
      wallNormals.push(east, 0, south);
    }
  }
  for (let at = 0; at < onLand.length - across; at++) {
    if (!hasQuad(at)) continue;
    const below = at + across;
    indices.push(at, below, at + 1, at + 1, below, below + 1);
    if (!hasQuad(at - across)) addWall(at + 1, at, 0, -1);
    if (!hasQuad(at - 1)) addWall(at, below, -1, 0);
    if (!hasQuad(below)) addWall(below, below + 1, 0, 1);
    if (!hasQuad(at + 1)) addWall(below + 1, at + 1, 1, 0);
  }

  return {
    top: new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setIndex(indices),
    walls: new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(wallPositions, 3))
      .setAttribute('normal', new Float32BufferAttribute(wallNormals, 3)),
  };
}

/** Points spread over the land by the R2 sequence, which is even yet shows no rows in their glow. */
export function glowGeometry({ rows, columns }: Landscape): BufferGeometry {
  const side = Math.max(rows, columns);
  const positions: number[] = [];
  for (let index = 0; index < GLOW_POINTS; index++) {
    const [x, z] = [((index * 0.7548776662) % 1) * side, ((index * 0.569840291) % 1) * side];
    if (x < columns && z < rows) positions.push(x, 0, z);
  }
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
}
