import { clamp } from '../../../../core/text/numbers.ts';
import type { RangeOption } from '../../../../kit/options.ts';
import { stencilOf } from '../../model/land/stencil.ts';
import type { Landscape } from '../../model/land/land.ts';
import { tintsOf } from '../draw/ground.ts';
import { roundLength } from '../draw/marks.ts';

/** Relief reads best when it stands about this share of the land's longer side. */
const PLEASING_RELIEF = 0.12;
/** Rugged land looks spiky if it is exaggerated much more than in the map's hillshade. */
const MOST_OVER_HILLSHADE = 1.8;
/** Land that stands taller than this share of its side is likely in some other unit than metres. */
const STEEPEST_TRUE_RELIEF = 0.5;

/** Metres along the land's longer side. */
export function spanOf(landscape: Landscape): number {
  const { width, height, metres } = stencilOf(landscape);
  return metres * Math.max(landscape.columns * width, landscape.rows * height);
}

/** The slider for this land. Its id holds its first value, so unlike lands keep separate settings. */
export function exaggerationFor(landscape: Landscape): RangeOption {
  const { lowest, highest, eastScale } = tintsOf(landscape);
  const { width, metres } = stencilOf(landscape);
  const hillshadeExaggeration = 2 * eastScale * width * metres;
  const relief = (highest - lowest) / spanOf(landscape);
  const pleasing = Math.min(PLEASING_RELIEF / relief, MOST_OVER_HILLSHADE * hillshadeExaggeration);
  const initial =
    relief > STEEPEST_TRUE_RELIEF
      ? roundLength(STEEPEST_TRUE_RELIEF / relief)
      : clamp(Math.ceil(2 * pleasing) / 2, 1, 10);
  const step = roundLength(Math.min(initial, 1) / 10);
  return {
    id: `exaggeration from ${initial}`,
    label: 'Exaggeration',
    unit: '×',
    initial,
    min: step,
    max: initial < 1 ? 5 * initial : Math.max(5, 3 * initial),
    step,
  };
}
