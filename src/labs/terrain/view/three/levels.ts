import type { Land } from '../../model/land/land.ts';
import { layersOf, type TerrainWorld } from '../../model/world.ts';

/** What lies on each cell of a world as it stands now, in metres. */
export class Levels {
  private readonly land: Land;
  private readonly waters: readonly Float64Array[];
  private readonly lavas: readonly Float64Array[];

  /** The ground that a flood runs on, which is lower than the land where a pit has been drained. */
  private readonly bed?: Float64Array;

  constructor(world: TerrainWorld) {
    this.land = world.land;
    this.bed = world.flood?.bed.heights;
    this.waters = layersOf(world, 'water').map(({ values }) => values);
    this.lavas = layersOf(world, 'lava').map(({ values }) => values);
  }

  /** The top of the ground and any molten lava. NaN in a hole. */
  solid(cell: number): number {
    let level = this.land.heights[cell];
    for (const lava of this.lavas) level += lava[cell];
    return level;
  }

  /** The depth of the flows' water, or of the sea. */
  depth(cell: number): number {
    let depth = 0;
    for (const water of this.waters) depth += water[cell];
    if (this.bed && depth > 0) {
      depth = Math.max(0, depth - Math.max(0, this.land.heights[cell] - this.bed[cell]));
    }
    const sea = this.land.seaLevel - this.land.heights[cell];
    return sea > depth ? sea : depth;
  }

  top(cell: number): number {
    return this.solid(cell) + this.depth(cell);
  }
}
