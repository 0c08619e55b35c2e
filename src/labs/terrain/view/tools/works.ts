// Tools for what holds water back, and for letting it go.
import { Dam, Pickaxe } from 'lucide-react';
import type { Stroke } from '../../../../kit/labView.ts';
import { type ChoiceOption, optionValue, type RangeOption } from '../../../../kit/options.ts';
import { strokeLayers } from '../../../../kit/shapes.ts';
import { notifyRefusal } from '../../../../store/notices.ts';
import type { Point } from '../../../../store/store.ts';
import type { Line } from '../../model/actions.ts';
import {
  alike,
  alongLines,
  alongTouches,
  cellAt,
  lengthOf,
  type TerrainContext,
  type TerrainTool,
  touchesAlong,
} from './brushes.ts';
import { heightAt, narrowestCrossing } from './dams.ts';
import { newFlood } from './newFlows.ts';

const WORK: ChoiceOption = {
  id: 'work',
  label: 'Build',
  initial: 'dam',
  choices: [
    { value: 'dam', label: 'Dam' },
    { value: 'levee', label: 'Levee' },
    { value: 'lake', label: 'Lake' },
  ],
};

const HEIGHT = { label: 'Height', unit: 'm' };
const DAM_HEIGHT: RangeOption = {
  ...HEIGHT,
  id: 'damHeight',
  initial: 20,
  min: 2,
  max: 150,
  step: 1,
};
const LEVEE_HEIGHT: RangeOption = {
  ...HEIGHT,
  id: 'leveeHeight',
  initial: 4,
  min: 0.5,
  max: 15,
  step: 0.5,
};

/** In cells, from a wall's line to its face. */
const [DAM_RADIUS, LEVEE_RADIUS] = [1.5, 1];
/** In cells: the lines of a levee, which are short enough to follow a bend. */
const LEVEE_LINE = 3;
/** In cells. A shorter drag is a click. */
const SHORTEST_DAM = 3;
/** In metres. */
const LOWEST_DAM = 0.1;

function pressDam(start: Point, context: TerrainContext): Stroke {
  const from = cellAt(context.run.world, start);
  let line: Line = [from, from];
  const move = (to: Point): void => void (line = [from, cellAt(context.run.world, to)]);
  return {
    move,
    end(to) {
      move(to);
      const { land } = context.run.world;
      const dragged = lengthOf(line) >= SHORTEST_DAM;
      const [here, there] = line.map((cell) => heightAt(land, cell));
      const height = optionValue(DAM_HEIGHT);
      const crest = dragged ? Math.min(here, there) : here + height;
      const crossing = dragged ? line : narrowestCrossing(land, from, crest);
      if (
        crossing &&
        touchesAlong(crossing, 1).some((cell) => heightAt(land, cell) < crest - LOWEST_DAM)
      ) {
        const level = Number(crest.toFixed(2));
        context.edit({ act: { type: 'dam', cells: crossing, radius: DAM_RADIUS, height: level } });
        return;
      }
      notifyRefusal(
        dragged
          ? 'There is no valley between those points. Drag from high on one side to high on the other.'
          : `There are no banks ${height} m high on both sides of that point. Try a lower dam, or a levee.`,
      );
    },
    preview(pen, { scale }) {
      pen.beginPath();
      for (const [row, column] of line) pen.lineTo(column + 0.5, row + 0.5);
      strokeLayers(pen, [5 / scale, '#11151ccc'], [3 / scale, '#ffffff']);
    },
  };
}

function fillLake(point: Point, context: TerrainContext): undefined {
  const { world } = context.run;
  if (!world.flood) context.edit({ set: { 'flows.-': newFlood(context.params, 'Lake') } });
  const poured = (): number | undefined => context.run.world.flood?.totals.added;
  const before = poured();
  const made = context.edit({ act: { type: 'fill', cells: [cellAt(world, point)] } });
  if (made && poured() === before) {
    notifyRefusal('There is no hollow to fill there. Click low ground just upstream of a dam.');
  }
}

const HELP: Readonly<Record<string, string>> = {
  dam: 'Click a valley’s floor, or drag from one side of it to the other.',
  levee: 'Drag along a river’s bank, or round a town.',
  lake: 'Click behind a dam, or in a hollow, to fill it to the brim.',
};

export const WORK_TOOLS: readonly TerrainTool[] = [
  {
    id: 'dam',
    label: 'Build a dam or levee',
    icon: Dam,
    get help() {
      return HELP[optionValue(WORK)];
    },
    get options() {
      const work = optionValue(WORK);
      return work === 'lake' ? [WORK] : [work === 'dam' ? DAM_HEIGHT : LEVEE_HEIGHT, WORK];
    },
    alike,
    press(point, context) {
      const work = optionValue(WORK);
      if (work === 'dam') return pressDam(point, context);
      if (work === 'lake') return fillLake(point, context);
      const size = { radius: LEVEE_RADIUS, height: optionValue(LEVEE_HEIGHT) };
      return alongLines(context.run.world, point, 2 * LEVEE_LINE, (cells) =>
        context.edit({ act: { type: 'levee', cells, ...size } }),
      );
    },
  },
  {
    id: 'breach',
    label: 'Breach a dam or levee',
    icon: Pickaxe,
    help: 'Click or drag to take raised ground away. Restart mends a breach made during the run.',
    brush: { min: 1, max: 30, initial: 3 },
    alike,
    press(point, context) {
      const { radius } = context;
      return alongTouches(point, context, (cells) => ({ type: 'breach', cells, radius }));
    },
  },
];
