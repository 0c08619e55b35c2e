import type { OwnerInfo } from '../../../../programs/program.ts';
import { gridOf, kindsOf, type ModelWorld } from '../../model/world.ts';
import { shapeOf } from '../draw/frame.ts';
import { type Field, fieldsOf } from '../fields.ts';
import type { Colored, KindLook, WorldLook } from '../looks.ts';
import { ColorLog } from './colorLog.ts';
import type { Entry } from './entries.ts';
import { explain } from './explain.ts';

/** The part of the legend that is about the grid, or about one kind. */
export interface Group {
  readonly name: string;
  readonly entries: readonly Entry[];
  /** Packed colours: the default, and what to show marks on. */
  readonly color: number;
  readonly ground: number;
  /** For a kind: the shape of its agents of a colour, as an index into `SHAPES`. */
  readonly shapeOf?: (color: number) => number;
}

function shapeFor(kind: KindLook, color: number): number {
  const { crowd, colors, shapes } = kind;
  const first = crowd.handles.at(0);
  if (!shapes || first === undefined) return kind.shape;
  return shapeOf(kind, crowd.handles.find((handle) => colors?.[handle] === color) ?? first);
}

/** Makes the legend of a model, and remembers colours that have gone, so that it stays still. */
export class LegendKeeper {
  private readonly logs = new Map<string, ColorLog>();
  private last: Pick<ModelWorld, 'program' | 'params'> | undefined;

  groupsOf(world: ModelWorld, { cells, kinds, ground }: WorldLook): Group[] {
    const { program, params } = world;
    // Other parameters may give the colours another meaning.
    if (program !== this.last?.program || params !== this.last.params) this.logs.clear();
    this.last = { program, params };
    const grid = gridOf(program);
    const under = cells.plain ?? ground;
    const groups = kindsOf(program).map((owner, index): Group => {
      const kind = kinds[index];
      const { heading, handles } = kind.crowd;
      const fields: Field[] = [
        ...fieldsOf(world, owner),
        { name: 'heading', type: 'number', read: (handle) => heading[handle], builtIn: true },
      ];
      const entries = this.entriesOf(owner, kind, fields, handles);
      return {
        name: owner.name,
        entries,
        color: kind.color,
        ground: under,
        shapeOf: (color) => shapeFor(kind, color),
      };
    });
    const entries = this.entriesOf(grid, cells, fieldsOf(world, grid));
    // One colour for every cell is only a background.
    if (entries.flatMap(({ colors }) => colors).length < 2) return groups;
    return [...groups, { name: grid.name, entries, color: ground, ground }];
  }

  private entriesOf(
    { name }: OwnerInfo,
    { colors, entries }: Colored,
    fields: readonly Field[],
    handles?: Int32Array,
  ): readonly Entry[] {
    if (entries) return entries;
    if (!colors) return [{ colors: [-1], label: '' }];
    const log = this.logs.get(name) ?? new ColorLog();
    this.logs.set(name, log);
    log.see(colors, fields, handles);
    return explain(log, fields);
  }
}
