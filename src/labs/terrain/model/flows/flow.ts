// The objects behind `handle.ts`.
import type { Stream } from '../../../../core/maths/random.ts';
import type { Instance } from '../../../../programs/program.ts';
import type { Flood } from '../flood/flood.ts';
import {
  type BareFlow,
  type Cell,
  FLOOD_DEPTH,
  type FlowHandle,
  type FlowRule,
} from '../handle.ts';
import type { Land } from '../land/land.ts';
import { Layer, MAX_AMOUNT } from '../land/layer.ts';
import { type Stencil, stencilOf } from '../land/stencil.ts';
import { CellSet } from './cellSet.ts';
import { Liquid } from './liquid.ts';
import { type FlowSettings, hasSource } from './settings.ts';

function checked(what: string, value: number, min: number, max = MAX_AMOUNT): number {
  if (value >= min && value <= max) return value;
  throw new RangeError(`${what} must be from ${min} to ${max}, but is ${value}`);
}

/** Something that spreads over the land by its rule. */
export class Flow implements FlowHandle<FlowSettings>, BareFlow<FlowSettings> {
  readonly rule: FlowRule;
  readonly land: Land;
  readonly seed: number;
  readonly stencil: Stencil;
  /** The flow's amount in each cell. */
  layer: Layer;
  /** For a rule that `drains`. */
  readonly liquid?: Liquid;
  /** Rises whenever a cell's amount is set, which for a flame is every change. */
  revision = 0;
  settings: FlowSettings;
  secondsPerStep = 0;
  flood?: Flood;
  /** As the page and the messages call it. */
  name = '';
  /** The layers of the world's flows of water. */
  waters: readonly Layer[] = [];
  /** For a flow whose rule is a user's program. */
  program?: { readonly instance: Instance; readonly stream: Stream; step(): void };
  private readonly burning?: CellSet;
  /** The cells that need a turn, as of `landRevision`. With these, a fire costs only its front. */
  private readonly unsettled?: CellSet;
  private landRevision: number;

  constructor(rule: FlowRule, settings: FlowSettings, land: Land, seed: number) {
    this.rule = rule;
    this.settings = settings;
    this.land = land;
    this.seed = seed;
    this.stencil = stencilOf(land.grid);
    this.layer = new Layer(land.grid);
    this.landRevision = land.revision;
    const cells = this.layer.values.length;
    if (rule.medium === 'flame') this.burning = new CellSet(cells);
    if (rule.skips === 'settled') this.unsettled = new CellSet(cells);
    if (rule.drains) this.liquid = new Liquid(land, this.layer);
  }

  get source(): Cell {
    if (!hasSource(this.settings)) throw new Error(`${this.name} has no source`);
    return new FlowCell(this, this.settings.row, this.settings.column);
  }

  get alight(): number {
    return this.burning?.size ?? 0;
  }

  get holdsFlood(): boolean {
    return this.layer === this.flood?.depth;
  }

  /** The first flood's layer is the depth of them all, and the others' layers are empty. */
  joinFlood(flood: Flood, isFirst: boolean): void {
    if (isFirst) this.layer = flood.depth;
    else if (this.holdsFlood) this.layer = new Layer(this.land.grid);
    this.flood = flood;
  }

  setSettings(settings: FlowSettings): void {
    const amount = this.rule.uniformAmount?.(settings);
    if (amount !== undefined && amount !== this.rule.uniformAmount?.(this.settings)) {
      this.layer.forEach((index) => this.setAmount(index, amount));
    }
    this.settings = settings;
  }

  cellAt(index: number): Cell {
    const row = (index / this.layer.columns) | 0;
    return new FlowCell(this, row, index - row * this.layer.columns);
  }

  waterAt(index: number): number {
    let depth = 0;
    for (const { values } of this.waters) depth += values[index];
    return depth;
  }

  setAmount(index: number, amount: number): void {
    this.layer.set(index, checked('an amount', amount, 0));
    this.revision++;
    this.burning?.set(index, amount > 0);
    this.unsettled?.set(index, amount > 0);
  }

  /** Finds which cells are alight, after amounts were written straight into the layer. */
  recount(): void {
    const { burning, layer } = this;
    if (!burning) return;
    for (let index = 0; index < layer.values.length; index++)
      burning.set(index, layer.values[index] > 0);
    this.revision++;
  }

  forEachUnsettled(visit: (index: number) => void): void {
    const { layer, land, unsettled } = this;
    if (this.landRevision !== land.revision) {
      this.landRevision = land.revision;
      layer.forEach((index) => unsettled?.set(index, true), land.changedAround());
    }
    unsettled?.forEach((index) => {
      unsettled.set(index, false);
      if (land.isInner(index)) visit(index);
    });
  }

  burningCells(): Cell[] {
    return this.cellsIn(this.burning);
  }

  cellsBesideFlames(): Cell[] {
    const { values, columns } = this.layer;
    const { heights } = this.land;
    const found = new CellSet(values.length);
    this.burning?.forEach((index) => {
      const column = index % columns;
      const [west, east] = [column > 0 ? -1 : 0, column < columns - 1 ? 1 : 0];
      for (let middle = index - columns; middle <= index + columns; middle += columns) {
        if (middle < 0 || middle >= values.length) continue;
        for (let near = middle + west; near <= middle + east; near++) {
          if (values[near] === 0 && !Number.isNaN(heights[near])) found.set(near, true);
        }
      }
    });
    return this.cellsIn(found);
  }

  private cellsIn(set: CellSet | undefined): Cell[] {
    const cells: Cell[] = [];
    set?.forEach((index) => cells.push(this.cellAt(index)));
    return cells;
  }

  addEverywhere(amount: number): void {
    this.inBulk(this.layer).addEverywhere(checked('an amount', amount, 0));
  }

  runDownhill(pace: number, clinging: number): void {
    this.inBulk(this.liquid).run(checked('a pace', pace, 0, 1), checked('a depth', clinging, 0));
  }

  drainIntoSea(): void {
    this.inBulk(this.liquid).drainIntoSea();
  }

  /**
   * Work on the whole layer bypasses `setAmount`, so it is refused for a flow that tracks its
   * burning or unsettled cells.
   */
  private inBulk<Part>(part: Part | undefined): Part {
    if (part && !this.burning && !this.unsettled && !this.rule.uniformAmount) return part;
    throw new Error(`${this.name} must set its amounts cell by cell`);
  }
}

export class FlowCell implements Cell {
  // Without `declare`, each field is first set to undefined, and cells are much slower to make.
  declare readonly row: number;
  declare readonly column: number;
  declare private readonly flow: Flow;
  declare private readonly index: number;

  constructor(flow: Flow, row: number, column: number) {
    this.flow = flow;
    this.row = row;
    this.column = column;
    this.index = row * flow.layer.columns + column;
  }

  get height(): number {
    return this.flow.land.heights[this.index];
  }

  set height(height: number) {
    this.flow.land.setHeight(this.index, checked('a height', height, -MAX_AMOUNT));
  }

  get amount(): number {
    return this.flow.layer.values[this.index];
  }

  set amount(amount: number) {
    if (amount === this.amount) return;
    const uniform = this.flow.rule.uniformAmount?.(this.flow.settings);
    if (uniform !== undefined && amount !== 0) checked('an amount', amount, uniform, uniform);
    this.flow.setAmount(this.index, amount);
  }

  get inSea(): boolean {
    return this.height < this.flow.land.seaLevel;
  }

  get flooded(): boolean {
    return this.flow.waterAt(this.index) >= FLOOD_DEPTH;
  }

  get rocky(): boolean {
    return Boolean(this.flow.land.rock?.values[this.index]);
  }

  get scorched(): boolean {
    return Boolean(this.flow.land.scar?.values[this.index]);
  }

  get fuel(): number {
    return this.flow.land.fuelAt(this.index);
  }

  get inLake(): boolean {
    return this.flow.land.isLake(this.index);
  }

  neighbors(): Cell[] {
    const cells: Cell[] = [];
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const cell = down === 0 && across === 0 ? undefined : this.neighbor(down, across);
        if (cell) cells.push(cell);
      }
    }
    return cells;
  }

  neighbor(down: number, across: number): Cell | undefined {
    const { rows, columns } = this.flow.layer;
    const row = (this.row + down) | 0;
    const column = (this.column + across) | 0;
    if (row < 0 || row >= rows || column < 0 || column >= columns) return undefined;
    const cell = new FlowCell(this.flow, row, column);
    return Number.isNaN(cell.height) ? undefined : cell;
  }

  solidify(depth: number): void {
    this.amount -= checked('a depth', depth, 0, this.amount);
    if (depth > 0) this.flow.land.addRock(this.index, depth);
  }

  scorch(): void {
    if (!this.scorched) this.flow.land.scorch(this.index);
  }
}
