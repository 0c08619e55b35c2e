import type { OwnerInfo } from '../../../../programs/program.ts';
import { gridOf, kindsOf, type ModelWorld } from '../../model/world.ts';
import { shapeOf } from '../draw/frame.ts';
import { SQUARE } from '../draw/glyphs.ts';
import { type Field, fieldsOf } from '../fields.ts';
import type { Colored, KindLook, WorldLook } from '../looks.ts';
import { ColorLog } from './colorLog.ts';
import { type Entry, MOST_LISTED } from './entries.ts';
import { explain } from './explain.ts';
import { SizeLog } from './sizeLog.ts';

/** The part of the legend that is about the grid, or about one kind. */
export interface Group {
  readonly name: string;
  readonly entries: readonly Entry[];
  /** The packed colour that −1 stands for. */
  readonly color: number;
  /** For a kind: its usual shape, as an index into `SHAPES`. */
  readonly shape?: number;
  /** What its shapes stand for, if it has several. Here `colors` are indices into `SHAPES`. */
  readonly shapes?: readonly Entry[];
  /** What a larger size stands for, if a field explains it. */
  readonly larger?: string;
}

/** Makes the legend of a model, and remembers colours that have gone, so that it stays still. */
export class LegendKeeper {
  private readonly logs = new Map<string, ColorLog>();
  private readonly sizeLogs = new Map<string, SizeLog>();
  private last: Pick<ModelWorld, 'program' | 'params'> | undefined;

  groupsOf(world: ModelWorld, { cells, kinds, ground }: WorldLook): Group[] {
    const { program, params } = world;
    // Other parameters may give the colours another meaning.
    if (program !== this.last?.program || params !== this.last.params) {
      this.logs.clear();
      this.sizeLogs.clear();
    }
    this.last = { program, params };
    const groups = kindsOf(program).flatMap(
      (owner, index) => this.kindGroup(world, owner, kinds[index]) ?? [],
    );
    const grid = gridOf(program);
    const entries = this.colorEntries(grid, cells, fieldsOf(world, grid));
    // One colour for every cell is only a background.
    if (entries.flatMap(({ colors }) => colors).length < 2) return groups;
    return [...groups, { name: grid.name, entries, color: ground }];
  }

  /** Undefined for a kind that is never drawn. */
  private kindGroup(world: ModelWorld, owner: OwnerInfo, kind: KindLook): Group | undefined {
    const { name, crowd, sizes, color } = kind;
    const { heading, handles } = crowd;
    if (sizes && handles.length > 0 && !handles.some((handle) => sizes[handle] > 0))
      return undefined;
    const fields: Field[] = [
      ...fieldsOf(world, owner),
      { name: 'heading', type: 'number', read: (handle) => heading[handle], builtIn: true },
    ];
    const entries = this.colorEntries(owner, kind, fields, handles);
    const shapes =
      kind.shapes && explain(this.logged(`shapes.${name}`, kind.shapes, fields, handles), fields);
    const several = shapes && shapes.length > 1 ? shapes : undefined;
    // Where shapes have a meaning of their own, colours are shown as plain squares.
    const shape =
      handles.length > 0 ? shapeOf(kind, handles[0]) : (shapes?.at(0)?.colors[0] ?? kind.shape);
    const sizeLog = this.sizeLogs.get(name) ?? new SizeLog();
    this.sizeLogs.set(name, sizeLog);
    const larger = sizes && sizeLog.explain(sizes, fields, handles);
    return { name, entries, color, shape: several ? SQUARE : shape, shapes: several, larger };
  }

  private colorEntries(
    { name }: OwnerInfo,
    { colors, entries }: Colored,
    fields: readonly Field[],
    handles?: Int32Array,
  ): readonly Entry[] {
    if (entries) return entries;
    if (!colors) return [{ colors: [-1], label: '' }];
    const key = `colors.${name}`;
    const explained = explain(this.logged(key, colors, fields, handles), fields);
    if (explained) return explained;
    // A scale may move as the run goes on, and then only the present makes sense.
    this.logs.delete(key);
    const log = this.logged(key, colors, fields, handles);
    return (
      explain(log, fields) ?? [{ colors: [...log.seen.keys()].slice(0, MOST_LISTED), label: '' }]
    );
  }

  private logged(
    key: string,
    looks: ArrayLike<number>,
    fields: readonly Field[],
    handles?: Int32Array,
  ): ColorLog {
    const log = this.logs.get(key) ?? new ColorLog();
    this.logs.set(key, log);
    log.see(looks, fields, handles);
    return log;
  }
}
