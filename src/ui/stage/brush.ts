import type { LabView, Tool } from '../../kit/labView.ts';
import type { RangeOption } from '../../kit/options.ts';
import type { LabSlot } from '../../store/store.ts';

export function toolInHand(view: LabView, slot: LabSlot): Tool | undefined {
  return view.tools.find(({ id }) => id === slot.tool);
}

/** Each tool remembers its own size. */
export function brushOption({ id, brush }: Tool): RangeOption | undefined {
  if (!brush) return undefined;
  const step = Object.values(brush).every(Number.isInteger) ? 1 : 0.5;
  return { id: `brush ${id}`, label: 'Radius', step, ...brush };
}
