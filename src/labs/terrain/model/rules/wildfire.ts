import * as z from 'zod';
import { numberField } from '../../../../core/fields.ts';
import { clamp } from '../../../../core/numbers.ts';
import type { StateReader } from '../../../../core/state.ts';
import { cos, sin } from '../../../../core/trigonometry.ts';
import { type Layer, loadValues } from '../land/layer.ts';
import { fractalNoise } from '../land/noise.ts';
import { FLOOD_DEPTH, Flow, flowColorField, labelFields, sourceFields } from '../flows/flow.ts';
import { PLANE_SUM, stencilOf } from '../land/stencil.ts';

export const wildfireSettings = z.strictObject({
  kind: z.literal('wildfire'),
  ...sourceFields,
  amount: numberField({
    label: 'Fuel',
    help: 'How long a cell burns: 1 lasts 40 steps. With little fuel, a slow front dies.',
    min: 0.05,
    max: 1000,
    slider: { min: 0.05, max: 3, step: 0.05 },
  }).default(1),
  windSpeed: numberField({
    label: 'Wind speed',
    help: 'Wind drives the front before it, and holds back the side that faces it.',
    unit: 'm/s',
    min: 0,
    max: 50,
    slider: { min: 0, max: 20, step: 0.5 },
  }).default(5),
  windFrom: numberField({
    label: 'Wind from',
    help: 'Where the wind comes from, clockwise from north: 270 is a west wind.',
    unit: '°',
    min: 0,
    max: 360,
    slider: { min: 0, max: 360, step: 5 },
  }).default(270),
  patchiness: numberField({
    label: 'Patchiness',
    help: "How much the fuel varies from place to place. The run's seed lays out the patches.",
    min: 0,
    max: 1,
    slider: { min: 0, max: 1, step: 0.05 },
  }).default(0.6),
  color: flowColorField.default('#ff6a14'),
  ...labelFields,
});

const STEPS_PER_FUEL = 40;
/** Cells a step, on level ground in still air. */
const CALM_SPEED = 0.15;
/** What a slope of 1 in 1 and a wind of 1 m/s each add to the drive; a drive of 1 doubles speed. */
const DRIVE_PER_SLOPE = 4;
const DRIVE_PER_WIND = 0.2;
/** Cells across the largest patches of fuel. */
const PATCH_SIZE = 24;

/** One of a cell's eight neighbours, as a place that fire may come from. */
interface Approach {
  readonly rowOffset: number;
  readonly columnOffset: number;
  readonly weight: number;
  readonly drivePerRise: number;
  readonly windDrive: number;
}

function isFlooded(cell: number, waters: readonly Layer[]): boolean {
  return waters.reduce((depth, { values }) => depth + values[cell], 0) >= FLOOD_DEPTH;
}

/**
 * A front that moves faster uphill and downwind, burns out and stops at water. A cell's amount is
 * the share of its fuel that is left, which also tells to a fraction of a step when it caught.
 */
export class Wildfire extends Flow<z.output<typeof wildfireSettings>> {
  readonly medium = 'flame';
  private readonly stencil = stencilOf(this.land.grid);
  private burning: number[] = [];

  override start(): void {
    const source = this.land.cellAt(this.settings);
    if (this.hasFuel(source)) this.light(source, 1);
  }

  step(waters: readonly Layer[]): void {
    const { land } = this;
    const { values: fuel } = this.layer;
    const isOpen = (cell: number): boolean =>
      land.heights[cell] >= land.seaLevel && !isFlooded(cell, waters);
    const burnTime = this.settings.amount * STEPS_PER_FUEL;
    if (isOpen(land.cellAt(this.settings))) this.start();
    for (const cell of this.burning) {
      fuel[cell] = isOpen(cell) ? Math.max(0, fuel[cell] - 1 / burnTime) : 0;
    }
    this.burning = this.burning.filter((cell) => fuel[cell] > 0);
    this.alight = this.burning.length;

    const approaches = this.approaches();
    const caught = [...this.threatened()]
      .filter(isOpen)
      .map((cell) => ({ cell, ago: this.caughtAgo(cell, approaches, burnTime, isOpen) }));
    for (const { cell, ago } of caught) if (ago >= 0) this.light(cell, 1 - ago / burnTime);
  }

  override load(state: StateReader, name: string): void {
    loadValues(state, name, this.layer, { max: 1 });
    this.burning = this.layer.cells();
    this.alight = this.burning.length;
    if (this.burning.some((cell) => !this.land.scar?.values[cell])) {
      state.fail(`${name}.runs`, 'burn where the land has no scar');
    }
  }

  /** Why its source gives no fire, unless it does or the fire that it gave burns on. */
  whyUnlit(waters: readonly Layer[]): string | undefined {
    const { scar, rock, heights, seaLevel } = this.land;
    const source = this.land.cellAt(this.settings);
    const burnt = Boolean(scar?.values[source]);
    const justLit = this.layer.values[source] === 1;
    if (burnt && this.alight > 0 && !justLit) return undefined;
    if (heights[source] < seaLevel) return 'cannot burn: its source is in the sea';
    if (isFlooded(source, waters)) return 'cannot burn: its source is under water';
    if (justLit) return undefined;
    if (rock?.values[source]) return 'cannot burn: its source is on lava';
    return burnt ? 'is out: the ground at its source has already burnt' : undefined;
  }

  private hasFuel(cell: number): boolean {
    const { scar, rock, heights, seaLevel } = this.land;
    return !scar?.values[cell] && !rock?.values[cell] && heights[cell] >= seaLevel;
  }

  private light(cell: number, fuel: number): void {
    this.layer.set(cell, fuel);
    this.land.scorch(cell);
    this.alight = this.burning.push(cell);
  }

  /** The cells with fuel that touch a burning one. */
  private threatened(): Set<number> {
    const { columns, heights } = this.land.grid;
    const cells = new Set<number>();
    for (const cell of this.burning) {
      const column = cell % columns;
      const [west, east] = [column > 0 ? -1 : 0, column < columns - 1 ? 1 : 0];
      for (let middle = cell - columns; middle <= cell + columns; middle += columns) {
        if (middle < 0 || middle >= heights.length) continue;
        for (let near = middle + west; near <= middle + east; near++) {
          if (this.hasFuel(near)) cells.add(near);
        }
      }
    }
    return cells;
  }

  private approaches(): Approach[] {
    const { eastWest, northSouth, diagonal, width, height, metres } = this.stencil;
    const bearing = (this.settings.windFrom * Math.PI) / 180;
    const wind = this.settings.windSpeed * DRIVE_PER_WIND;
    return [-1, 0, 1].flatMap((rowOffset) =>
      (rowOffset === 0 ? [-1, 1] : [-1, 0, 1]).map((columnOffset) => {
        const [east, north] = [columnOffset * width, -rowOffset * height];
        const distance = Math.sqrt(east * east + north * north);
        return {
          rowOffset,
          columnOffset,
          weight: rowOffset === 0 ? eastWest : columnOffset === 0 ? northSouth : diagonal,
          drivePerRise: DRIVE_PER_SLOPE / (distance * metres),
          windDrive: (wind * (east * sin(bearing) + north * cos(bearing))) / distance,
        };
      }),
    );
  }

  /**
   * How long ago within this step the front came to a cell, or a negative number if it has not.
   * It comes when the weighted squares of (speed × time alight) over the burning neighbours reach
   * `PLANE_SUM`, as in the fast marching method: so it grows in circles, not in squares.
   */
  private caughtAgo(
    cell: number,
    approaches: readonly Approach[],
    burnTime: number,
    isOpen: (cell: number) => boolean,
  ): number {
    const { heights, grid } = this.land;
    const { values: fuel } = this.layer;
    const row = Math.floor(cell / grid.columns);
    const column = cell - row * grid.columns;
    let [pull, linear, squares] = [0, 0, 0];
    for (const { rowOffset, columnOffset, weight, drivePerRise, windDrive } of approaches) {
      const [nearRow, nearColumn] = [row + rowOffset, column + columnOffset];
      if (nearRow < 0 || nearRow >= grid.rows) continue;
      if (nearColumn < 0 || nearColumn >= grid.columns) continue;
      const near = nearRow * grid.columns + nearColumn;
      if (fuel[near] === 0) continue;
      // A stream that runs corner to corner is still a barrier.
      if (!isOpen(cell + columnOffset) && !isOpen(near - columnOffset)) continue;
      const drive = (heights[cell] - heights[near]) * drivePerRise + windDrive;
      const speed = Math.min(1, CALM_SPEED * (drive > 0 ? 1 + drive : 1 / (1 - drive)));
      const age = (1 - fuel[near]) * burnTime;
      pull += weight * speed * speed;
      linear += weight * speed * speed * age;
      squares += weight * speed * speed * age * age;
    }
    const needed = PLANE_SUM * this.reluctance(row, column);
    if (squares < needed) return -1;
    const root = Math.sqrt(Math.max(0, linear * linear - pull * (squares - needed)));
    return clamp((linear - root) / pull, 0, 1);
  }

  /** The square of how many times as long as usual this cell takes to catch. */
  private reluctance(row: number, column: number): number {
    const { width, height } = this.stencil;
    const [x, y] = [(column * width) / PATCH_SIZE, (row * height) / PATCH_SIZE];
    const patch = 5 * this.settings.patchiness * fractalNoise(x, y, this.seed, 4, 0.8);
    const delay = patch > 0 ? 1 + patch * (1 + patch) : 1 / (1 - patch / 2);
    return delay * delay;
  }
}
