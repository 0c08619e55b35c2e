import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { type Crop, cropText, parseCrop } from '../../elevation/crop.ts';
import type { Layout } from '../../elevation/grid.ts';
import type { Vector } from '../../elevation/place/transform.ts';
import { ARROWS } from '../../kit/arrows.ts';
import { Button } from '../../kit/Button.tsx';
import { TextField } from '../../kit/forms.tsx';
import { between, fitted, isWhole, middlePart, moved, wholeOf } from './cropping.ts';
import { PreviewTowns } from './PreviewTowns.tsx';
import './cropper.css';

/** Presses of an arrow key that cross the land. */
const KEY_STEPS = 50;
/** Pixels. A shorter drag is a click, and a press this near to a corner takes that corner. */
const GRIP = 12;

const FIELDS = { top: 'First row', left: 'First column', rows: 'Rows', columns: 'Columns' };
const PARTS = ['top', 'left', 'rows', 'columns'] as const;

interface CropperProps {
  readonly size: Layout;
  /** The picture's width over its height. */
  readonly shape: number;
  /** The answer to `CROP`. Without one, all the land is kept. */
  readonly answer?: string;
  readonly onChange: (answer: string) => void;
  /** The picture of the whole land. */
  readonly children: ReactNode;
}

/** A frame over a picture of the land, which the pointer, the arrow keys or four numbers set. */
export function Cropper({
  size,
  shape,
  answer = ':,:',
  onChange,
  children,
}: CropperProps): ReactNode {
  /** While the pointer is down, so that the file is read again only when it lifts. */
  const [dragged, setDragged] = useState<Crop>();
  const follow = useRef<(point: Vector) => Crop | undefined>(undefined);
  const hint = useId();
  const crop = dragged ?? parseCrop(answer, size);
  const whole = isWhole(crop, size);
  const choose = (next: Crop): void => onChange(cropText(next));

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Vector {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * size.columns,
      y: ((clientY - top) / height) * size.rows,
    };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { currentTarget: picture } = event;
    picture.setPointerCapture(event.pointerId);
    const start = pointOf(event);
    const isNear = ({ x, y }: Vector): boolean =>
      Math.abs(x - start.x) < (GRIP * size.columns) / picture.clientWidth &&
      Math.abs(y - start.y) < (GRIP * size.rows) / picture.clientHeight;
    const [right, bottom] = [crop.left + crop.columns, crop.top + crop.rows];
    const corners = [crop.top, bottom].flatMap((y) => [crop.left, right].map((x) => ({ x, y })));
    const corner = corners.findIndex(isNear);
    const inside = start.x > crop.left && start.x < right && start.y > crop.top && start.y < bottom;
    if (corner >= 0) follow.current = (point) => between(corners[3 - corner], point, size);
    else if (inside && !whole) {
      follow.current = ({ x, y }) => moved(crop, { x: x - start.x, y: y - start.y }, size);
    } else follow.current = (point) => (isNear(point) ? undefined : between(start, point, size));
  }

  function lift(): void {
    follow.current = undefined;
    setDragged(undefined);
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const x = arrow.x * Math.ceil(size.columns / KEY_STEPS);
    const y = arrow.y * Math.ceil(size.rows / KEY_STEPS);
    if (whole) choose(middlePart(size));
    else if (!event.shiftKey) choose(moved(crop, { x, y }, size));
    else choose(fitted({ ...crop, rows: crop.rows + y, columns: crop.columns + x }, size));
  }

  const frame = {
    top: `${(100 * crop.top) / size.rows}%`,
    left: `${(100 * crop.left) / size.columns}%`,
    height: `${(100 * crop.rows) / size.rows}%`,
    width: `${(100 * crop.columns) / size.columns}%`,
  };
  return (
    <div className="cropper">
      <div
        className="cropper-picture"
        style={{ aspectRatio: shape, maxWidth: `calc(${shape} * var(--picture-height))` }}
        role="application"
        aria-label="Crop"
        aria-describedby={hint}
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={(event) => setDragged(follow.current?.(pointOf(event)))}
        onPointerUp={(event) => {
          const last = follow.current?.(pointOf(event));
          if (last) choose(last);
          lift();
        }}
        onPointerCancel={lift}
        onKeyDown={nudge}
      >
        {children}
        {!whole && <div className="cropper-frame" style={frame} />}
        <PreviewTowns layout={size} shape={shape} />
      </div>
      <p id={hint}>
        Drag on the map to keep a part in full detail. Arrow keys move the frame, and with Shift
        resize it.
      </p>
      <div className="cropper-fields">
        {PARTS.map((part) => (
          <CellField
            key={part}
            label={FIELDS[part]}
            value={crop[part]}
            onChange={(value) => choose(fitted({ ...crop, [part]: value }, size))}
          />
        ))}
        <Button aria-disabled={whole} onClick={() => whole || choose(wholeOf(size))}>
          Keep all
        </Button>
      </div>
    </div>
  );
}

interface CellFieldProps {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** What is typed counts when the field is left, since its first digits alone would cut the crop. */
function CellField({ label, value, onChange }: CellFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function commit(): void {
    if (typed) onChange(Number(typed));
    setTyped(undefined);
  }
  return (
    <TextField
      label={label}
      inputMode="numeric"
      value={typed ?? value}
      onChange={(text) => setTyped(text.replace(/\D/g, ''))}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || typed === undefined) return;
        event.preventDefault();
        commit();
      }}
    />
  );
}
