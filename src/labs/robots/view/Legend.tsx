import type { ReactNode } from 'react';
import { withCommas } from '../../../core/text/numbers.ts';
import { Segmented } from '../../../kit/inputs.tsx';
import type { RunProps } from '../../../kit/labView.ts';
import { LegendItem } from '../../../kit/Legend.tsx';
import { useOption } from '../../../kit/options.ts';
import { setOption } from '../../../store/looking.ts';
import { useSlot } from '../../../store/store.ts';
import type { RobotsWorld } from '../model/world.ts';
import {
  CLEAN_COLOR,
  DIRTY_RAMP,
  FURNITURE_COLOR,
  SPILL_COLOR,
  VISITS_RAMP,
  visitsToClean,
} from './colors.ts';
import { FLOOR } from './options.ts';

export function Legend({ run }: RunProps<RobotsWorld>): ReactNode {
  const enough = useSlot(() => visitsToClean(run.world.params));
  const floor = useOption(FLOOR);
  return (
    <>
      <Segmented
        label={FLOOR.label}
        choices={FLOOR.choices}
        value={floor}
        onChange={(next) => setOption(FLOOR.id, next)}
      />
      {floor === 'visits' ? (
        <>
          <LegendItem from="No visits" color={VISITS_RAMP}>
            {withCommas(enough * (VISITS_RAMP.length - 1))} or more
          </LegendItem>
          <LegendItem color={VISITS_RAMP[1]}>{withCommas(enough)}: just enough</LegendItem>
        </>
      ) : (
        <>
          <LegendItem from="Dirty" color={[...DIRTY_RAMP, CLEAN_COLOR]}>
            Clean
          </LegendItem>
          <LegendItem color={SPILL_COLOR}>Spill</LegendItem>
        </>
      )}
      <LegendItem color={FURNITURE_COLOR}>Furniture</LegendItem>
    </>
  );
}
