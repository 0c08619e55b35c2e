// When a wildfire's front reaches each cell. By Huygens' principle, every point of the front starts
// a small ellipse of fire, and a cell catches from whichever ellipse reaches it first.
import FlatQueue from 'flatqueue';
import { cos, sin } from '../../../../core/maths/trigonometry.ts';
import type { Cell, FlowHandle } from '../handle.ts';
import { fractalNoise } from '../land/noise.ts';

export type Wildfire = FlowHandle<{
  spreadRate: number;
  amount: number;
  windSpeed: number;
  windFrom: number;
  patchiness: number;
}>;

/** What a slope of 1 in 1 and a wind of 1 m/s each add to the drive; a drive of 1 doubles speed. */
export const DRIVE_PER_SLOPE = 4;
export const DRIVE_PER_WIND = 0.2;
/** Metres across the largest patches of fuel. */
const PATCH_SIZE = 720;
/** A front dies where even its head is slower than this share of the spread rate, over the fuel load. */
const LEAST_PACE = 1 / 6;
/** Minutes for which a fuel load of 1 burns. */
const BURN_TIME = 40;
/** A cell's amount is 1 when it catches, and this when its fuel is spent. */
const EMBERS = 0.25;

const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

export function isDry(cell: Cell | undefined): boolean {
  return cell !== undefined && !cell.inSea && !cell.flooded;
}

export const hasFuel = (cell: Cell): boolean =>
  !cell.scorched && !cell.rocky && !cell.inSea && !cell.inLake && cell.fuel > 0;

export const canCatch = (cell: Cell): boolean => hasFuel(cell) && isDry(cell);

/** How many times as long as usual fire takes to cross a place, given in patches from the corner. */
export function patchDelay(x: number, y: number, patchiness: number, seed: number): number {
  const patch = 5 * patchiness * fractalNoise(x, y, seed, 4, 0.8);
  return patch > 0 ? 1 + patch * (1 + patch) : 1 / (1 - patch / 2);
}

/** Fire takes `slowness` minutes a metre, less `east` and `south` for each metre that it goes that way. */
interface Ellipse {
  readonly slowness: number;
  readonly east: number;
  readonly south: number;
}

/** Fire does not slip between two cells that touch at a corner and cannot burn. */
function isOpen(cell: Cell | undefined): boolean {
  return cell !== undefined && (cell.amount > 0 || canCatch(cell));
}

/** One step's view of a wildfire. A burning cell's amount falls with its age, and so records that age. */
export class Front {
  private readonly flow: Wildfire;
  /** A cell's sides in metres. */
  private readonly width: number;
  private readonly height: number;
  private readonly wind: { readonly east: number; readonly south: number };
  /** Minutes in which a cell's amount falls to a half. */
  private readonly halfLife: number;

  constructor(flow: Wildfire) {
    const { stencil, settings } = flow;
    const bearing = (settings.windFrom * Math.PI) / 180;
    const drive = settings.windSpeed * DRIVE_PER_WIND;
    this.flow = flow;
    this.width = stencil.width * stencil.metres;
    this.height = stencil.height * stencil.metres;
    this.wind = { east: -drive * sin(bearing), south: drive * cos(bearing) };
    this.halfLife = (settings.amount * BURN_TIME) / (1 / EMBERS - 1);
  }

  /** Minutes since a burning cell caught. */
  ageOf({ amount }: Cell): number {
    return this.halfLife * (1 / amount - 1);
  }

  setAge(cell: Cell, minutes: number): void {
    cell.amount = 1 / (1 + minutes / this.halfLife);
  }

  /** Embers last while the front is still on its way to a neighbour, however wide the cells are. */
  isBurntOut(cell: Cell): boolean {
    const isAhead = (near: Cell): boolean =>
      canCatch(near) &&
      this.ellipseAt(near) !== undefined &&
      (isOpen(cell.neighbor(0, near.column - cell.column)) ||
        isOpen(cell.neighbor(near.row - cell.row, 0)));
    return cell.amount <= EMBERS && !cell.neighbors().some(isAhead);
  }

  /** Lights every cell that the front has reached in the last `minutes`, in the order of arrival. */
  advance(minutes: number): void {
    const reached = new FlatQueue<{ cell: Cell; age: number }>();
    const threaten = (cell: Cell): void => {
      const age = canCatch(cell) ? this.timeSinceArrival(cell) : -Infinity;
      if (age >= 0) reached.push({ cell, age }, -age);
    };
    this.flow.cellsBesideFlames().forEach(threaten);
    for (let next = reached.pop(); next; next = reached.pop()) {
      const { cell, age } = next;
      if (cell.scorched) continue;
      // Ground that has only now dried, or been given fuel, was not reached before this step.
      this.setAge(cell, Math.min(age, minutes));
      cell.scorch();
      cell.neighbors().forEach(threaten);
    }
  }

  private slopeAt(cell: Cell, down: number, across: number, metres: number): number {
    const [ahead, behind] = [cell.neighbor(down, across), cell.neighbor(-down, -across)];
    const rise = (ahead ?? cell).height - (behind ?? cell).height;
    return rise / (ahead && behind ? 2 * metres : metres);
  }

  /** Its head goes 1 + drive times as fast as in a calm, and its back as many times as slowly. */
  private ellipseAt(cell: Cell): Ellipse | undefined {
    const { width, height, wind } = this;
    const { settings, seed } = this.flow;
    const east = wind.east + DRIVE_PER_SLOPE * this.slopeAt(cell, 0, 1, width);
    const south = wind.south + DRIVE_PER_SLOPE * this.slopeAt(cell, 1, 0, height);
    const head = 1 + Math.sqrt(east * east + south * south);
    const x = ((cell.column + 0.5) * width) / PATCH_SIZE;
    const y = ((cell.row + 0.5) * height) / PATCH_SIZE;
    const pace = cell.fuel / patchDelay(x, y, settings.patchiness, seed);
    if (pace * head * settings.amount < LEAST_PACE) return undefined;
    const speed = settings.spreadRate * pace;
    const lean = (1 + 1 / head) / (2 * speed);
    return { slowness: (head + 1 / head) / (2 * speed), east: east * lean, south: south * lean };
  }

  /** In minutes, and below 0 until the front arrives. It may come from between two burning neighbours. */
  private timeSinceArrival(cell: Cell): number {
    const ellipse = this.ellipseAt(cell);
    if (!ellipse) return -Infinity;
    const { width, height } = this;
    const { slowness, east, south } = ellipse;
    const diagonal = Math.sqrt(width * width + height * height);
    /** A neighbour's age, plus the time that wind and slope save on the way from it. */
    const leadOf = (near: Cell | undefined, down: number, across: number): number =>
      near?.amount ? this.ageOf(near) - east * across * width - south * down * height : -Infinity;

    let most = -Infinity;
    for (const [down, across] of SIDES) {
      const side = cell.neighbor(down, across);
      if (!isOpen(side)) continue;
      const [distance, along] = down === 0 ? [width, height] : [height, width];
      const sideLead = leadOf(side, down, across);
      most = Math.max(most, sideLead - slowness * distance);
      for (let turn = -1; turn <= 1; turn += 2) {
        const [row, column] = [down || turn, across || turn];
        const cornerLead = leadOf(cell.neighbor(row, column), row, column);
        most = Math.max(most, cornerLead - slowness * diagonal);
        // The sine of the angle at which a straight front through both of them comes in.
        const sine = (cornerLead - sideLead) / (slowness * along);
        if (sine > 0 && sine < along / diagonal) {
          most = Math.max(most, sideLead - slowness * distance * Math.sqrt(1 - sine * sine));
        }
      }
    }
    return most;
  }
}
