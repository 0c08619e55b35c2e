import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import type { NumberInfo } from '../core/params/fields.ts';
import { clamp } from '../core/text/numbers.ts';
import { useDrag } from './useDrag.ts';

export type Range = NumberInfo['slider'];

/** Stops of a logarithmic slider within each decade. */
const ROUND_NUMBERS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

/** Every value that a logarithmic slider can take, so that each key press reaches a new one. */
function stopsOf({ min, max, step }: Range): number[] {
  const stops = new Set([min]);
  for (let decade = 10 ** Math.floor(Math.log10(step)); decade < max; decade *= 10) {
    for (const round of ROUND_NUMBERS) {
      const stop = Number((Math.round((round * decade) / step) * step).toPrecision(12));
      if (stop > min && stop < max) stops.add(stop);
    }
  }
  return [...stops, max];
}

interface SliderProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly range: Range;
  readonly value: number;
  /** `gesture` is the same object throughout one drag. */
  readonly onChange: (value: number, gesture: object) => void;
  readonly onRelease?: () => void;
  /** The value changes as the run plays, and a screen reader must not read out every change. */
  readonly changing?: boolean;
}

export function Slider(props: SliderProps): ReactNode {
  const { range, value, onChange, onRelease, changing, ...rest } = props;
  // A typed value can lie between stops or beyond an end. Dragging back to the start restores it.
  const start = useRef<{ position: string; value: number }>(undefined);
  const { move, ...dragProps } = useDrag(onChange, () => {
    start.current = undefined;
    onRelease?.();
  });
  // What a screen reader hears of a changing slider: its value when it was focused or last moved.
  const [reached, setReached] = useState<number>();
  const spoken = changing ? (reached ?? value) : value;

  const stops = range.logarithmic ? stopsOf(range) : undefined;
  const { min, max, step } = stops ? { min: 0, max: stops.length - 1, step: 1 } : range;
  const positionOf = (number: number): number =>
    clamp(stops ? stops.findLastIndex((stop) => stop <= number) : number, min, max);
  const position = positionOf(value);
  const filled = `${max > min ? ((position - min) / (max - min)) * 100 : 0}%`;
  return (
    <input
      type="range"
      className="slider"
      {...{ min, max, step }}
      value={position}
      aria-valuenow={changing ? positionOf(spoken) : undefined}
      aria-valuetext={String(spoken)}
      style={{ backgroundSize: `${filled} var(--track), 100% var(--track)` }}
      onChange={({ target }) => {
        const stop = stops ? stops[Number(target.value)] : Number(target.value);
        const moved = target.value === start.current?.position ? start.current.value : stop;
        if (reached !== undefined) setReached(moved);
        move(moved);
      }}
      onPointerDownCapture={({ currentTarget }) => {
        start.current = { position: currentTarget.value, value };
      }}
      onFocus={() => setReached(value)}
      onBlur={() => setReached(undefined)}
      {...dragProps}
      {...rest}
    />
  );
}
