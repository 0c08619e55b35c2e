import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { NumberInfo } from '../core/fields.ts';
import { clamp } from '../core/numbers.ts';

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
}

export function Slider({ range, value, onChange, onRelease, ...rest }: SliderProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const gesture = useRef({});
  const release = useEffectEvent(() => {
    gesture.current = {};
    onRelease?.();
  });
  useEffect(() => {
    // React's onChange is the input event; the change event is the one that marks the release.
    const element = input.current;
    const listener = (): void => release();
    element?.addEventListener('change', listener);
    return () => element?.removeEventListener('change', listener);
  }, []);

  const stops = range.logarithmic ? stopsOf(range) : undefined;
  const { min, max, step } = stops ? { min: 0, max: stops.length - 1, step: 1 } : range;
  const position = clamp(stops ? stops.findLastIndex((stop) => stop <= value) : value, min, max);
  const filled = `${max > min ? ((position - min) / (max - min)) * 100 : 0}%`;
  return (
    <input
      ref={input}
      type="range"
      className="slider"
      {...{ min, max, step }}
      value={position}
      aria-valuetext={String(value)}
      style={{ backgroundSize: `${filled} var(--track), 100% var(--track)` }}
      onChange={({ target }) => {
        const moved = Number(target.value);
        onChange(stops ? stops[moved] : moved, gesture.current);
      }}
      {...rest}
    />
  );
}
