import { ArrowDownToLine, ArrowUpFromLine, Equal, MapPin } from 'lucide-react';
import type { Stroke, Tool, ToolContext } from '../../../kit/labView.ts';
import { optionValue, type RangeOption } from '../../../kit/options.ts';
import type { Point } from '../../../store/store.ts';
import { MAX_DABS, type TerrainAction } from '../model/brush.ts';
import { hasSource } from '../model/flows/kinds.ts';
import { misfit } from '../model/landscape.ts';
import type { TerrainWorld } from '../model/world.ts';
import { middleOf, placeAt } from './cells.ts';
import { placeSource, SOURCE_KIND } from './sources.ts';

type TerrainTool = Tool<TerrainWorld, TerrainAction>;
type Context = ToolContext<TerrainWorld, TerrainAction>;

const BRUSH = { min: 1, max: 60, initial: 7 };

const BRUSH_HEIGHT: RangeOption = {
  kind: 'range',
  id: 'brushHeight',
  label: 'Height',
  initial: 30,
  min: 1,
  max: 150,
  step: 1,
  unit: 'm',
};

/** Touches are half a radius apart, so those of a stroke add up to about twice one's height. */
const SPACING = 0.5;
const OVERLAP = 2;

/** The index of the flow whose source is nearest the point and within reach, or -1. */
function sourceNear({ params }: TerrainWorld, point: Point, reach: number): number {
  const distances = params.flows.map((flow) => {
    if (!hasSource(flow)) return Infinity;
    const { x, y } = middleOf(flow);
    return Math.hypot(x - point.x, y - point.y);
  });
  const nearest = Math.min(...distances);
  return nearest <= Math.max(reach, 0.5) ? distances.indexOf(nearest) : -1;
}

const source: TerrainTool = {
  id: 'source',
  label: 'Place or drag a source',
  icon: MapPin,
  help: 'Press the land to add a source, or drag one that is there.',
  options: [SOURCE_KIND],
  handles: ({ params }) => params.flows.filter(hasSource).map(middleOf),
  press(point, context) {
    const { run } = context;
    let index = sourceNear(run.world, point, context.reach);
    if (index < 0) {
      index = run.world.params.flows.length;
      const added = placeSource(run.world, placeAt(run.world, point));
      if (!added || !context.edit(added)) return undefined;
    }
    return {
      move(to) {
        const flow = run.world.params.flows.at(index);
        const { row, column } = placeAt(run.world, to);
        if (!flow || !hasSource(flow) || misfit({ row, column }, run.world.land.grid)) return;
        if (row === flow.row && column === flow.column) return;
        context.edit({ set: { [`flows.${index}.row`]: row, [`flows.${index}.column`]: column } });
      },
    };
  },
};

/** Touches the ground at even spaces along the pointer's path, however fast it moves. */
function brushStroke(
  start: Point,
  context: Context,
  action: Pick<TerrainAction, 'type' | 'height'>,
): Stroke {
  const radius = Math.round(context.radius * 10) / 10;
  const spacing = Math.max(1, radius * SPACING);
  let last = start;
  function touch(points: readonly Point[]): void {
    const cells = points.map((point): [number, number] => {
      const { row, column } = placeAt(context.run.world, point);
      return [row, column];
    });
    for (let at = 0; at < cells.length; at += MAX_DABS) {
      context.edit({ act: { ...action, radius, cells: cells.slice(at, at + MAX_DABS) } });
    }
  }
  touch([start]);
  return {
    move(to) {
      const distance = Math.hypot(to.x - last.x, to.y - last.y);
      const points = Array.from({ length: Math.floor(distance / spacing) }, (_, index) => {
        const share = ((index + 1) * spacing) / distance;
        return { x: last.x + (to.x - last.x) * share, y: last.y + (to.y - last.y) * share };
      });
      last = points.at(-1) ?? last;
      touch(points);
    },
  };
}

function raising(sign: number): Pick<TerrainTool, 'brush' | 'options' | 'press'> {
  return {
    brush: BRUSH,
    options: [BRUSH_HEIGHT],
    press: (point, context) =>
      brushStroke(point, context, {
        type: 'raise',
        height: (sign * optionValue(BRUSH_HEIGHT)) / OVERLAP,
      }),
  };
}

export const TOOLS: readonly TerrainTool[] = [
  source,
  {
    id: 'raise',
    label: 'Raise the ground',
    icon: ArrowUpFromLine,
    help: 'Drag across a valley to build a dam.',
    ...raising(1),
  },
  {
    id: 'lower',
    label: 'Lower the ground',
    icon: ArrowDownToLine,
    help: 'Drag to cut a channel, or to breach a dam.',
    ...raising(-1),
  },
  {
    id: 'level',
    label: 'Level the ground',
    icon: Equal,
    help: 'Drag to bring the ground to the height where you pressed: a level dam, or a canal.',
    brush: BRUSH,
    press(point, context) {
      const { world } = context.run;
      const height = world.land.heights[world.land.cellAt(placeAt(world, point))];
      if (Number.isNaN(height)) return undefined;
      return brushStroke(point, context, { type: 'level', height: Number(height.toFixed(2)) });
    },
  },
];
