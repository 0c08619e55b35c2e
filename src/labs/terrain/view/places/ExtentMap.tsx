import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useCallback,
  useState,
} from 'react';
import { clamp } from '../../../../core/text/numbers.ts';
import type { Grid, Position } from '../../../../elevation/grid.ts';
import { ARROWS } from '../../../../kit/arrows.ts';
import { useLoaded } from '../../../../kit/useLoaded.ts';
import {
  boxOf,
  frameOf,
  middleOf,
  positionIn,
  sharesIn,
  type Site,
} from '../../../../places/site.ts';
import { townsIn } from '../../../../places/towns.ts';
import { Relief } from './Relief.tsx';

/** These are in shares of the map's side. */
const KEY_STEP = 0.025;
const LABEL = { letter: 0.02, height: 0.06 };
const MOST_LABELS = 14;

interface Label {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** The largest towns whose names fit on the map without touching. */
async function labelsOf(view: Site): Promise<Label[]> {
  const box = boxOf(frameOf(view));
  const labels: Label[] = [];
  const reach = ({ name }: Label): number => (name.length * LABEL.letter) / 2;
  for (const town of await townsIn(box)) {
    const label = { name: town.name, ...sharesIn(box, town) };
    const touches = (other: Label): boolean =>
      Math.abs(other.y - label.y) < LABEL.height &&
      Math.abs(other.x - label.x) < reach(other) + reach(label);
    const fits = Math.abs(label.x - 0.5) + reach(label) < 0.5 && label.y > LABEL.height;
    if (fits && labels.length < MOST_LABELS && !labels.some(touches)) labels.push(label);
  }
  return labels;
}

const percent = (share: number): string => `${share * 100}%`;

interface ExtentMapProps {
  /** What the map shows. */
  readonly view: Site;
  readonly relief?: Grid;
  readonly site: Site;
  readonly onMove: (middle: Position) => void;
  readonly onRelease: () => void;
}

/** The site as a frame on a map of its surroundings. */
export function ExtentMap({ view, relief, site, onMove, onRelease }: ExtentMapProps): ReactNode {
  // If the list of towns does not load, the map goes without names.
  const { value: labelled } = useLoaded(
    useCallback(async () => ({ view, labels: await labelsOf(view) }), [view]),
  );
  /** From the pointer to the frame's middle, during a drag. */
  const [grip, setGrip] = useState<{ x: number; y: number }>();

  const box = boxOf(frameOf(view));
  const { west, north } = boxOf(frameOf(site));
  const corner = sharesIn(box, { latitude: north, longitude: west });
  const middle = sharesIn(box, middleOf(site));
  const half = { x: middle.x - corner.x, y: middle.y - corner.y };
  const moveTo = (x: number, y: number): void =>
    onMove(positionIn(box, clamp(x, 0, 1), clamp(y, 0, 1)));

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): { x: number; y: number } {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }
  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { x, y } = pointOf(event);
    const inside = Math.abs(x - middle.x) < half.x && Math.abs(y - middle.y) < half.y;
    event.currentTarget.setPointerCapture(event.pointerId);
    setGrip(inside ? { x: middle.x - x, y: middle.y - y } : { x: 0, y: 0 });
    if (!inside) moveTo(x, y);
  }
  function drag(event: PointerEvent): void {
    const { x, y } = pointOf(event);
    if (grip) moveTo(x + grip.x, y + grip.y);
  }
  function release(): void {
    setGrip(undefined);
    onRelease();
  }
  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveTo(middle.x + arrow.x * KEY_STEP, middle.y + arrow.y * KEY_STEP);
  }

  return (
    <div
      className={relief ? 'place-map extent-map shaded' : 'place-map extent-map'}
      role="application"
      aria-label="Preview. Drag the frame, or move it with the arrow keys."
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={release}
      onKeyDown={nudge}
      onKeyUp={onRelease}
    >
      {relief && <Relief grid={relief} />}
      <div
        className="extent-frame"
        style={{
          left: percent(corner.x),
          top: percent(corner.y),
          width: percent(2 * half.x),
          height: percent(2 * half.y),
        }}
      />
      {labelled?.view === view &&
        labelled.labels.map(({ name, x, y }, index) => (
          <span key={index} style={{ left: percent(x), top: percent(y) }}>
            {name}
          </span>
        ))}
    </div>
  );
}
