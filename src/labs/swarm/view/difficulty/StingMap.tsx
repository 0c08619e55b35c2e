import { type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../../../../core/text/words.ts';
import { LegendItem } from '../../../../kit/Legend.tsx';
import { colorAlong, packHex } from '../../../../kit/pixels.ts';
import { strokeLayers } from '../../../../kit/shapes.ts';
import type { Pen } from '../../../../kit/viewport.ts';
import type { Point } from '../../../../store/store.ts';
import { isFlower, playerIn } from '../../model/elements/kinds.ts';
import type { SwarmParams } from '../../model/params.ts';
import { paintBody } from '../draw/player.ts';
import { outlinesOf, traceOutline } from '../draw/shapes.ts';
import { densityOf } from './density.ts';

/** Canvas pixels along the field's longer side. */
const SIDE = 1000;
/** From no stings to the most. The map has its own ground, so that the ramp reads on every level. */
const RAMP = ['#14161f', '#7a1f5c', '#e0483a', '#fca50a', '#fcffa4'];
const STOPS = RAMP.map(packHex);

function paintMap(pen: Pen, params: SwarmParams, places: readonly Point[]): void {
  const { width, height, elements } = params;
  const { columns, rows, shares } = densityOf(params, places);
  const heat = new OffscreenCanvas(columns, rows);
  const pixels = new Uint8ClampedArray(
    Uint32Array.from(shares, (share) => colorAlong(STOPS, share)).buffer,
  );
  heat.getContext('2d')?.putImageData(new ImageData(pixels, columns), 0, 0);
  const scale = pen.canvas.width / width;
  pen.save();
  pen.setTransform(scale, 0, 0, -pen.canvas.height / height, 0, pen.canvas.height);
  pen.drawImage(heat, 0, 0, width, height);
  pen.beginPath();
  for (const { points } of elements.filter(isFlower)) {
    for (const outline of outlinesOf(points, params)) traceOutline(pen, outline);
  }
  strokeLayers(pen, [4 / scale, RAMP[0]], [2 / scale, '#ffffff']);
  pen.translate(...(playerIn(elements)?.start ?? [width / 2, height / 2]));
  paintBody(pen, 10 / scale, 0, '#ffffff');
  pen.restore();
}

/** The level's flowers and the player's start, over the places where it was stung. */
export function StingMap({
  params,
  places,
}: {
  params: SwarmParams;
  places: readonly Point[];
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = SIDE / Math.max(params.width, params.height);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) paintMap(pen, params, places);
  }, [params, places]);
  return (
    <>
      <canvas
        ref={canvas}
        width={Math.ceil(params.width * scale)}
        height={Math.ceil(params.height * scale)}
        role="img"
        aria-label={`Map of ${counted(places.length, 'sting')}`}
      />
      <figcaption className="spread muted">
        {counted(places.length, 'sting')}, with the flowers and the start
        <LegendItem from="none" color={RAMP}>
          most
        </LegendItem>
      </figcaption>
    </>
  );
}
