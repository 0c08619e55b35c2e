// When a wildfire's front reaches a cell. As in the fast marching method, that is when the weighted
// squares of (speed × time alight) of its burning neighbours add up to `PLANE_SUM`. So a fire on
// level ground grows in a circle, and not in a square.
import { clamp } from '../../../../core/text/numbers.ts';
import { cos, sin } from '../../../../core/maths/trigonometry.ts';
import type { Cell, FlowHandle } from '../handle.ts';
import { fractalNoise } from '../land/noise.ts';
import { PLANE_SUM } from '../land/stencil.ts';

type Wildfire = FlowHandle<{ windSpeed: number; windFrom: number; patchiness: number }>;

/** Cells a step, on level ground in still air. */
const CALM_SPEED = 0.15;
/** What a slope of 1 in 1 and a wind of 1 m/s each add to the drive; a drive of 1 doubles speed. */
const DRIVE_PER_SLOPE = 4;
const DRIVE_PER_WIND = 0.2;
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

export function isDry(cell: Cell | undefined): boolean {
  return cell !== undefined && !cell.inSea && !cell.flooded;
}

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

/** How many times as long as usual a cell takes to catch, because of the patch that it lies in. */
function delayAt({ row, column }: Cell, { stencil, settings, seed }: Wildfire): number {
  const [x, y] = [(column * stencil.width) / PATCH_SIZE, (row * stencil.height) / PATCH_SIZE];
  const patch = 5 * settings.patchiness * fractalNoise(x, y, seed, 4, 0.8);
  return patch > 0 ? 1 + patch * (1 + patch) : 1 / (1 - patch / 2);
}

/** For an unlit cell: how long ago the front reached it, from 0 to 1 step; or undefined if not yet. */
export function frontOf(flow: Wildfire, burnTime: number): (cell: Cell) => number | undefined {
  const approaches = approachesOf(flow);
  return (cell) => {
    // The sums of weight × speed², of that × age, and of that × age².
    let [pull, linear, squares] = [0, 0, 0];
    for (const { down, across, weight, drivePerRise, windDrive } of approaches) {
      const near = cell.neighbor(down, across);
      if (!near?.amount) continue;
      // A stream that runs corner to corner is still a barrier.
      if (!isDry(cell.neighbor(0, across)) && !isDry(cell.neighbor(down, 0))) continue;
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
