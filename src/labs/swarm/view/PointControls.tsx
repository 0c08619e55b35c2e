import { Plus, Shuffle, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../kit/Button.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { setParam } from '../../../store/revisions.ts';
import { type Element, MIN_CORNERS, type Point } from '../model/params.ts';
import { tidyPoint } from './newElements.ts';

/** A flower with more corners than this is reshaped on the canvas. */
const MOST_ROWS = 60;

interface PointRowProps {
  readonly label: string;
  readonly path: string;
  readonly point: Point;
  readonly children: ReactNode;
}

function PointRow({ label, path, point, children }: PointRowProps): ReactNode {
  return (
    <div className="field-row swarm-point">
      <span className="field-label">{label}</span>
      {['x', 'y'].map((axis, at) => (
        <NumberBox
          key={axis}
          aria-label={`${label} ${axis}`}
          value={point[at]}
          onCommit={(value) => setParam(`${path}.${at}`, value)}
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
      {points.map((point, at) => (
        <PointRow key={at} label={`Corner ${at + 1}`} path={`${path}.${at}`} point={point}>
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
export function PointControls(props: {
  readonly element: Element;
  readonly path: string;
}): ReactNode {
  const { element, path } = props;
  if (element.kind === 'flower') return <Corners points={element.points} path={`${path}.points`} />;
  if (!element.start) return null;
  return (
    <>
      <PointRow label="Start" path={`${path}.start`} point={element.start}>
        <IconButton
          icon={Shuffle}
          label="Start anywhere"
          onClick={() => setParam(`${path}.start`, null)}
        />
      </PointRow>
      <p className="hint">Newcomers appear here, and so do all of them after Restart.</p>
    </>
  );
}
