import './flood.css';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../kit/Button.tsx';
import { TextBox } from '../../../../kit/NumberBox.tsx';
import { shownRun } from '../../../../kit/panes.ts';
import { setParam } from '../../../../store/revisions.ts';
import { useSlot } from '../../../../store/store.ts';
import { gaugeName } from '../../model/gauges.ts';
import { isTerrainWorld } from '../../model/world.ts';
import { CHOSEN_GAUGE } from './gauges.ts';

/** Under the map: the name of the gauge that was last placed or pressed, and its removal. */
export default function ChosenGauge(): ReactNode {
  const id = useSlot(({ options }) => options[CHOSEN_GAUGE]);
  const gauges = useSlot((slot) => {
    const { world } = shownRun(slot);
    return isTerrainWorld(world) ? world.params.gauges : undefined;
  });
  const index = gauges?.findIndex((gauge) => gauge.id === id) ?? -1;
  if (!gauges || index < 0) return null;
  const name = gaugeName(gauges[index]);
  return (
    <div className="gauge-name row">
      <TextBox
        key={gauges[index].id}
        aria-label="Gauge name"
        value={name}
        onCommit={(text) => setParam(`gauges.${index}.name`, text)}
      />
      <IconButton
        icon={Trash2}
        label="Remove this gauge"
        onClick={() => setParam(`gauges.${index}`, null)}
      />
    </div>
  );
}
