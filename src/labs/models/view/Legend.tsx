import './legend/legend.css';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withCommas } from '../../../core/text/numbers.ts';
import { capitalised, labelOf } from '../../../core/text/words.ts';
import type { RunProps } from '../../../kit/labView.ts';
import { Swatch } from '../../../kit/Legend.tsx';
import { cssColor, packRgb } from '../../../kit/pixels.ts';
import { useReadout } from '../../../store/frames.ts';
import type { ModelWorld } from '../model/world.ts';
import { GROUNDS } from './colors.ts';
import { GLYPHS } from './draw/glyphs.ts';
import { MOST_LINKS } from './draw/links.ts';
import type { Entry } from './legend/entries.ts';
import { type Group, LegendKeeper } from './legend/keeper.ts';
import { lookOf, type LookFault } from './looks.ts';
import { useStyle } from './options.tsx';

/** An agent's shape on the world's ground, since it might not show on the page's. */
function Mark({
  shape,
  color,
  ground,
}: {
  shape: number;
  color: string;
  ground: string;
}): ReactNode {
  const { corners } = GLYPHS[shape];
  return (
    <svg
      className="model-mark"
      viewBox="-0.7 -0.7 1.4 1.4"
      style={{ background: ground }}
      aria-hidden
    >
      {corners.length > 0 ? (
        <polygon points={corners.join(' ')} fill={color} transform="scale(1 -1)" />
      ) : (
        <circle r="0.45" fill={color} />
      )}
    </svg>
  );
}

interface ItemProps {
  readonly entry: Entry;
  readonly group: Group;
  /** The world's ground, in CSS. */
  readonly ground: string;
}

function ColorItem({ entry, group, ground }: ItemProps): ReactNode {
  const { shape } = group;
  const { label, ends } = entry;
  const colors = entry.colors.map((color) => cssColor(color < 0 ? group.color : packRgb(color)));
  if (ends) {
    return (
      <span className="legend-item">
        {label} {ends[0]}
        <Swatch color={colors} />
        <span className="visually-hidden">to</span>
        {ends[1]}
      </span>
    );
  }
  return (
    <span className="legend-item">
      <span className="model-marks">
        {colors.map((color, index) =>
          shape === undefined ? (
            <Swatch key={index} color={color} />
          ) : (
            <Mark key={index} {...{ shape, color, ground }} />
          ),
        )}
      </span>
      {label}
    </span>
  );
}

function ShapeItem({ colors: shapes, label }: Entry): ReactNode {
  return (
    <span className="legend-item">
      <span className="model-marks">
        {shapes.map((shape) => (
          <Mark key={shape} shape={shape} color="currentColor" ground="none" />
        ))}
      </span>
      {label}
    </span>
  );
}

function Fault({ name, fault }: LookFault): ReactNode {
  return (
    <span className="model-fault row">
      <TriangleAlert aria-hidden />
      <span>
        <code>{name}</code> went wrong, so it is left out. {capitalised(fault.message)}
      </span>
    </span>
  );
}

export function Legend({ run }: RunProps<ModelWorld>): ReactNode {
  useReadout();
  const look = lookOf(run, useStyle());
  const [keeper] = useState(() => new LegendKeeper());
  const ground = cssColor(look.cells.plain ?? GROUNDS[look.onDark ? 'dark' : 'light']);
  const links = look.kinds.reduce((sum, kind) => sum + (kind.links?.ends.length ?? 0) / 2, 0);
  return (
    <>
      {look.faults.length > 0 && <Fault {...look.faults[0]} />}
      {keeper.groupsOf(run.world, look).map((group) => (
        <span key={group.name} className="model-group row">
          <strong>{group.shape === undefined ? 'Cells' : labelOf(group.name)}</strong>
          {group.entries.map((entry, index) => (
            <ColorItem key={index} {...{ entry, group, ground }} />
          ))}
          {group.shapes?.map((entry, index) => (
            <ShapeItem key={index} {...entry} />
          ))}
          {group.larger && <span className="legend-item">larger: {group.larger}</span>}
        </span>
      ))}
      {look.kinds.some((kind) => kind.links) && (
        <span className="legend-item">
          <Swatch color="currentColor" shape="line" />
          Links{links > MOST_LINKS && ` (at most ${withCommas(MOST_LINKS)} are drawn)`}
        </span>
      )}
    </>
  );
}
