// The wildfire of format 1, which moves in cells a step. Stored runs depend on its every bit.
// A cell catches when the weighted squares of (speed × time alight) of its burning neighbours add
// up to `PLANE_SUM`, as in the fast marching method.
import { clamp } from '../../../../core/text/numbers.ts';
import { cos, sin } from '../../../../core/maths/trigonometry.ts';
import {
  DRIVE_PER_SLOPE,
  DRIVE_PER_WIND,
  isDry,
  patchDelay,
  type Wildfire,
} from '../flows/fireFront.ts';
import { type Cell, defineRule } from '../handle.ts';
import { PLANE_SUM } from '../land/stencil.ts';
import { light, wildfire } from './wildfire.ts';

/** Cells a step, on level ground in still air. */
const CALM_SPEED = 0.15;
const STEPS_PER_FUEL = 40;
/** Cells across the largest patches of fuel. */
const PATCH_SIZE = 24;

/** One of the eight directions that fire may come from. */
interface Approach {
  readonly down: number;
  readonly across: number;
  readonly weight: number;
  readonly drivePerRise: number;
  readonly windDrive: number;
}

const isOpen = (cell?: Cell): boolean => isDry(cell) && cell?.fuel !== 0;
const hasFuel = (cell: Cell): boolean =>
  !cell.scorched && !cell.rocky && !cell.inSea && cell.fuel > 0;
const canCatch = (cell: Cell): boolean => hasFuel(cell) && isDry(cell);

function approachesOf({ stencil, settings }: Wildfire): Approach[] {
  const { eastWest, northSouth, diagonal, width, height, metres } = stencil;
  const bearing = (settings.windFrom * Math.PI) / 180;
  const wind = settings.windSpeed * DRIVE_PER_WIND;
  return [-1, 0, 1].flatMap((down) =>
    (down === 0 ? [-1, 1] : [-1, 0, 1]).map((across) => {
      const [east, north] = [across * width, -down * height];
      const distance = Math.sqrt(east * east + north * north);
      return {
        down,
        across,
        weight: down === 0 ? eastWest : across === 0 ? northSouth : diagonal,
        drivePerRise: DRIVE_PER_SLOPE / (distance * metres),
        windDrive: (wind * (east * sin(bearing) + north * cos(bearing))) / distance,
      };
    }),
  );
}

function delayAt({ row, column, fuel }: Cell, { stencil, settings, seed }: Wildfire): number {
  const [x, y] = [(column * stencil.width) / PATCH_SIZE, (row * stencil.height) / PATCH_SIZE];
  return patchDelay(x, y, settings.patchiness, seed) / fuel;
}

/** For an unlit cell: how long ago the front reached it, from 0 to 1 step; or undefined if not yet. */
function frontOf(flow: Wildfire, burnTime: number): (cell: Cell) => number | undefined {
  const approaches = approachesOf(flow);
  return (cell) => {
    // The sums of weight × speed², of that × age, and of that × age².
    let [pull, linear, squares] = [0, 0, 0];
    for (const { down, across, weight, drivePerRise, windDrive } of approaches) {
      const near = cell.neighbor(down, across);
      if (!near?.amount) continue;
      // A stream that runs corner to corner is still a barrier.
      if (!isOpen(cell.neighbor(0, across)) && !isOpen(cell.neighbor(down, 0))) continue;
      const drive = (cell.height - near.height) * drivePerRise + windDrive;
      const speed = Math.min(1, CALM_SPEED * (drive > 0 ? 1 + drive : 1 / (1 - drive)));
      const age = (1 - near.amount) * burnTime;
      pull += weight * speed * speed;
      linear += weight * speed * speed * age;
      squares += weight * speed * speed * age * age;
    }
    const delay = delayAt(cell, flow);
    const needed = PLANE_SUM * (delay * delay);
    if (squares < needed) return undefined;
    // A quadratic equation gives the moment at which `squares` was exactly what is needed.
    const root = Math.sqrt(Math.max(0, linear * linear - pull * (squares - needed)));
    return clamp((linear - root) / pull, 0, 1);
  };
}

/** A cell's amount is the share of its fuel that is left, which also tells when the cell caught. */
export const wildfireByCells = defineRule({
  ...wildfire,
  setup({ source }) {
    if (hasFuel(source)) light(source);
  },

  beforeStep(flow) {
    const burnTime = flow.settings.amount * STEPS_PER_FUEL;
    if (canCatch(flow.source)) light(flow.source);
    for (const cell of flow.burningCells()) {
      cell.amount = isOpen(cell) ? Math.max(0, cell.amount - 1 / burnTime) : 0;
    }
    // Every cell is judged before any is lit, so that the order of the cells does not matter.
    const threatened = flow.cellsBesideFlames().filter(canCatch);
    const ages = threatened.map(frontOf(flow, burnTime));
    for (const [index, age] of ages.entries()) {
      if (age !== undefined) light(threatened[index], 1 - age / burnTime);
    }
  },

  amountText: (amount) => `${Math.ceil(amount * 100)}% of fuel left`,
  timed: false,
});
