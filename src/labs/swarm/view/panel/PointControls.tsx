import { Plus, Shuffle, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../kit/Button.tsx';
import { NumberBox } from '../../../../kit/NumberBox.tsx';
import { useMixed } from '../../../../kit/shownValues.ts';
import { setParam } from '../../../../store/revisions.ts';
import { MIN_CORNERS } from '../../model/elements/flower.ts';
import { type Element, isFlower, isPlayer } from '../../model/elements/kinds.ts';
import type { Point } from '../../model/elements/settings.ts';
import { tidyPoint } from '../tools/newElements.ts';

/** A flower with more corners than this is reshaped on the canvas. */
const MOST_ROWS = 60;

interface PointRowProps {
  readonly label: string;
  /** A shorter label, where that leaves more room for the numbers. */
  readonly shown?: string;
  readonly path: string;
  readonly point: Point;
  readonly children: ReactNode;
}

function PointRow({ label, shown = label, path, point, children }: PointRowProps): ReactNode {
  const mixed = [useMixed(`${path}.0`), useMixed(`${path}.1`)];
  return (
    <div className="field-row swarm-point">
      <span className="field-label row">{shown}</span>
      {['x', 'y'].map((axis, at) => (
        <NumberBox
          key={axis}
          aria-label={`${label} ${axis}`}
          value={point[at]}
          commitsUnchanged={mixed[at]}
          onCommit={(typed) => setParam(`${path}.${at}`, typed)}
        />
      ))}
      {children}
    </div>
  );
}

function Corners({ points, path }: { readonly points: Point[]; readonly path: string }): ReactNode {
  if (points.length > MOST_ROWS) {
    return <p className="hint">Drag its corners with the tool “Reshape a flower”.</p>;
  }
  const addAfter = (corner: number): void => {
    const [[x, y], [nextX, nextY]] = [points[corner], points[(corner + 1) % points.length]];
    setParam(path, points.toSpliced(corner + 1, 0, tidyPoint((x + nextX) / 2, (y + nextY) / 2)));
  };
  return (
    <div className="swarm-corners">
      <p className="hint">Corners, as x and y</p>
      {points.map((point, at) => (
        <PointRow
          key={at}
          label={`Corner ${at + 1}`}
          shown={String(at + 1)}
          path={`${path}.${at}`}
          point={point}
        >
          <IconButton
            icon={Plus}
            label={`Add a corner after ${at + 1}`}
            onClick={() => addAfter(at)}
          />
          <IconButton
            icon={X}
            label={`Remove corner ${at + 1}`}
            disabled={points.length <= MIN_CORNERS}
            onClick={() => setParam(`${path}.${at}`, null)}
          />
        </PointRow>
      ))}
    </div>
  );
}

/** A flower's corners, or the point that insects start from if they have one. */
export function PointControls({ element, path }: { element: Element; path: string }): ReactNode {
  if (isFlower(element)) return <Corners points={element.points} path={`${path}.points`} />;
  if (!element.start) return null;
  return (
    <>
      <PointRow label="Start" path={`${path}.start`} point={element.start}>
        <IconButton
          icon={Shuffle}
          label={isPlayer(element) ? 'Start in the middle' : 'Start anywhere'}
          onClick={() => setParam(`${path}.start`, null)}
        />
      </PointRow>
      <p className="hint">
        {isPlayer(element)
          ? 'The player starts here after Restart.'
          : 'Added insects start here. After Restart, they all do.'}
      </p>
    </>
  );
}
