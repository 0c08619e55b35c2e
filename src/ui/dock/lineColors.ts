import type { LabView } from '../../kit/labView.ts';
import { colorsOf, seriesColor } from '../../kit/panes.ts';
import type { Theme } from '../../store/preferences.ts';
import type { LabSlot } from '../../store/store.ts';
import { chosenChart } from './chartData.ts';

/**
 * The colour of each of the chart's lines. With several panes, each line has its pane's colour.
 * With one, each has the colour that the lab gives its metric.
 */
export function lineColors(slot: LabSlot, view: LabView, theme: Theme): string[] {
  const { params } = slot;
  const paneColors = colorsOf(slot);
  if (params.length > 1) return paneColors;
  return chosenChart(slot).metrics.map(
    ({ name }, index) =>
      view.metricColor?.(name, params[0], theme) ??
      (index === 0 ? paneColors[0] : seriesColor(index)),
  );
}
