// A model in characters: cells by their brightness, and agents as letters.
import type { TextRoom } from '../../../core/lab.ts';
import { ProgramFault } from '../../../programs/errors.ts';
import type { OwnerInfo } from '../../../programs/program.ts';
import { numericFields, readerOf } from './fields.ts';
import { gridOf, kindsOf, type ModelWorld } from './world.ts';

/** From the darkest cell to the brightest. */
const SHADES = '.:-=+*%#';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Each runs up to this hue, in degrees. */
const HUES = [
  [15, 'red'],
  [45, 'orange'],
  [70, 'yellow'],
  [165, 'green'],
  [195, 'cyan'],
  [255, 'blue'],
  [290, 'violet'],
  [340, 'magenta'],
  [360, 'red'],
] as const;

const channels = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];

/** Luma, by the weights of ITU-R BT.601. */
function brightness(color: number): number {
  return color < 0 ? 0 : 299 * (color >> 16) + 587 * ((color >> 8) & 255) + 114 * (color & 255);
}

/** The nearest of a few colours whose names all start with different letters. */
function colorName(color: number): string {
  const [red, green, blue] = channels(color);
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (chroma < 48) return most > 200 ? 'white' : 'dark';
  const sixths =
    most === red
      ? (green - blue) / chroma
      : most === green
        ? 2 + (blue - red) / chroma
        : 4 + (red - green) / chroma;
  const hue = (sixths * 60 + 360) % 360;
  return HUES.find(([end]) => hue < end)?.[1] ?? 'red';
}

/** Few levels are spread evenly over the shades, so that no two look alike. */
function shaded(levels: Float64Array): string[] {
  const distinct = new Set<number>();
  let [low, high] = [Infinity, -Infinity];
  for (const level of levels) {
    if (distinct.size <= SHADES.length) distinct.add(level);
    [low, high] = [Math.min(low, level), Math.max(high, level)];
  }
  const ranks = [...distinct].toSorted((a, b) => a - b);
  const shareOf = (level: number): number =>
    ranks.length <= SHADES.length
      ? ranks.indexOf(level) / (ranks.length - 1)
      : (level - low) / (high - low);
  return Array.from(
    levels,
    (level) => SHADES[Math.round((shareOf(level) || 0) * (SHADES.length - 1))],
  );
}

class Picture {
  /** What each letter stands for. */
  readonly key = new Map<string, string>();
  readonly problems: string[] = [];
  readonly columns: number;
  readonly rows: number;
  /** Row by row from the bottom left. */
  readonly characters: string[];

  /** A character stands for a square of `scale` cells a side. */
  constructor(
    private readonly world: ModelWorld,
    private readonly scale: number,
  ) {
    const { width, height } = world.instance.grid;
    [this.columns, this.rows] = [Math.ceil(width / scale), Math.ceil(height / scale)];
    const levelOf = this.cellLevels();
    const levels = new Float64Array(this.columns * this.rows).map((_, at) =>
      levelOf(Math.floor(at / this.columns) * scale * width + (at % this.columns) * scale),
    );
    this.characters = shaded(levels);
    for (const kind of kindsOf(world.program)) this.draw(kind);
  }

  private colorsOf({ name }: OwnerInfo): Int32Array | undefined {
    try {
      return this.world.instance.colors(name);
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      this.problems.push(`No colours for ${name}. ${error.message}`);
      return undefined;
    }
  }

  /** The brightness of each cell's colour, or without colours, its first field that is a number. */
  private cellLevels(): (cell: number) => number {
    const grid = gridOf(this.world.program);
    const colors = this.colorsOf(grid);
    if (colors) return (cell) => brightness(colors[cell]);
    const field = numericFields(grid).at(0);
    if (field === undefined) return () => 0;
    const read = readerOf(this.world, grid, field);
    return (cell) => {
      const level = Number(read(cell));
      return Number.isFinite(level) ? level : 0;
    };
  }

  /** Several kinds go by their names. The agents of an only kind are told apart by their colours. */
  private draw(kind: OwnerInfo): void {
    const { program, instance } = this.world;
    const colors = this.colorsOf(kind);
    const byColor = colors && kindsOf(program).length === 1;
    const letters = (kind.name + kind.name.toUpperCase() + ALPHABET).match(/[a-z]/gi) ?? [];
    const own = letters.find((letter) => !this.key.has(letter)) ?? '?';
    if (!byColor) this.key.set(own, kind.name);
    const { handles, x, y } = instance.crowd(kind.name);
    for (const handle of handles) {
      if (colors && colors[handle] < 0) continue;
      const color = byColor && colorName(colors[handle]);
      if (color) this.key.set(color[0], `${color} ${kind.name}`);
      const at =
        Math.floor(y[handle] / this.scale) * this.columns + Math.floor(x[handle] / this.scale);
      this.characters[at] = color ? color[0] : own;
    }
  }
}

/** North is up, and a key to the letters follows. A grid too large for `room` is scaled down. */
export function toText(world: ModelWorld, room?: TextRoom): string {
  const { width, height } = world.instance.grid;
  const { columns = Infinity, rows = Infinity } = room ?? {};
  const pictureRows = Math.max(1, rows - Math.min(1, kindsOf(world.program).length));
  const picture = new Picture(
    world,
    Math.max(1, Math.ceil(width / columns), Math.ceil(height / pictureRows)),
  );
  const lines = Array.from({ length: picture.rows }, (_, row) =>
    picture.characters.slice(row * picture.columns, (row + 1) * picture.columns).join(''),
  ).toReversed();
  const key = [...picture.key].map(([letter, meaning]) => `${letter}: ${meaning}`).toSorted();
  const notes = [...picture.problems, key.join(', ')].filter(Boolean);
  return [...lines, ...notes.map((note) => note.slice(0, columns))].slice(0, rows).join('\n');
}
