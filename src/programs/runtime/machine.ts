import type { Stream } from '../../core/maths/random.ts';
import { COST, MAX_LOG_LINES, MEMORY } from '../limits.ts';
import type { Culprit } from '../errors.ts';
import type { LogLine, Start } from '../program.ts';
import type { HandleShape, Type } from '../types.ts';
import type { Blueprint } from './blueprint.ts';
import { describe, LONGEST_DESCRIPTION, type Names } from './describing.ts';
import { Grid } from './grid.ts';
import { Census, Kind, tooManyFields } from './kind.ts';
import { Lexicon } from './lexicon.ts';
import { Meter } from './meter.ts';
import { neighborhoodsOf } from './neighborhoods.ts';
import { Table } from './table.ts';

/** All that the generated code of one instance works on, apart from its top-level variables. */
export class Machine implements Names {
  readonly blueprint: Blueprint;
  readonly world: unknown;
  readonly stream: Stream;
  readonly meter = new Meter();
  readonly grid = new Grid();
  readonly census = new Census();
  readonly lexicon: Lexicon;
  /** By owner. */
  readonly tables: readonly Table[];
  /** A model's, for the owners after its grid. */
  readonly kinds: readonly Kind[];
  tick: number;
  stopped: string | undefined = undefined;
  private lines: LogLine[] = [];

  constructor(blueprint: Blueprint, { world, stream, tick = 0 }: Start) {
    this.blueprint = blueprint;
    this.world = world;
    this.stream = stream;
    this.tick = tick;
    this.lexicon = new Lexicon(blueprint.texts);
    this.tables = blueprint.owners.map(({ fields }) => new Table(fields, this.lexicon));
    this.kinds = blueprint.host
      ? []
      : this.tables.slice(1).map((table) => new Kind(table, this.grid, this.census, this.meter));
  }

  get keys(): ReadonlyMap<string, string> {
    return this.blueprint.keys;
  }

  get log(): readonly LogLine[] {
    if (this.lines.length > MAX_LOG_LINES) this.lines = this.lines.slice(-MAX_LOG_LINES);
    return this.lines;
  }

  layOut(width: number, height: number, wrap: boolean): void {
    this.grid.layOut(width, height, wrap);
    this.census.slots += this.grid.cells * this.tables[0].columns.length;
    if (this.census.slots > MEMORY.fields) throw tooManyFields();
    this.grid.neighborhoods = neighborhoodsOf(this.grid.width, this.grid.height, wrap);
    this.tables[0].growTo(this.grid.cells);
    this.kinds.forEach((kind, index) => {
      const { askedByCell, needsPlaces, faces } = this.blueprint.owners[index + 1];
      if (askedByCell) kind.watchCells();
      kind.needsPlaces = needsPlaces;
      kind.faces = faces;
    });
  }

  write(values: readonly unknown[], types: readonly Type[]): void {
    const texts = values.map((value, index) => describe(this, value, types[index]));
    const text = texts.join(' ');
    this.meter.pay(COST.log + 10 * COST.entry * text.length);
    this.lines.push({ tick: this.tick, text: text.slice(0, LONGEST_DESCRIPTION) });
    // Trimmed in batches, since dropping the first line of a long list moves all the others.
    if (this.lines.length === 2 * MAX_LOG_LINES) this.lines = this.lines.slice(MAX_LOG_LINES);
  }

  stop(reason: string | number | boolean | null = null): void {
    this.stopped ??= String(reason ?? 'stopped by the program');
  }

  /** The kind whose agents an owner stands for, if it is one of a model's. */
  kindOf(owner: number): Kind | undefined {
    return owner > 0 ? this.kinds.at(owner - 1) : undefined;
  }

  ownerOf(shape: HandleShape): number {
    return this.blueprint.owners.findIndex((owner) => owner.shape === shape);
  }

  /** False for a gap among a lab's handles, and for one that is out of range. */
  exists(owner: number, handle: number): boolean {
    const { host, owners } = this.blueprint;
    if (!Number.isInteger(handle) || handle < 0 || handle >= this.tables[owner].rows) return false;
    return host?.types[owners[owner].name].has?.(this.world, handle) ?? true;
  }

  identify(owner: number, handle: number): Culprit {
    return {
      type: this.blueprint.owners[owner].name,
      id: this.kindOf(owner)?.id[handle] ?? handle,
    };
  }

  nameOf(shape: HandleShape, handle: number): string {
    const owner = this.ownerOf(shape);
    const { width } = this.grid;
    if (owner === 0 && !this.blueprint.host)
      return `cell (${handle % width}, ${Math.floor(handle / width)})`;
    const { type, id } = this.identify(owner, handle);
    return `${type} ${id}`;
  }
}
