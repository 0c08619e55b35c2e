import { type ReactNode, useState } from 'react';
import { defineView } from '../../../../src/kit/defineView.tsx';
import type { SceneProps } from '../../../../src/kit/labView.ts';
import { Painting, WorldLayer } from '../../../../src/kit/layers.tsx';
import { packHex, PixelImage } from '../../../../src/kit/pixels.ts';
import { ants, type AntWorld } from '../model/index.ts';

const CELL_COLORS = ['#f0ede4', '#1c2230'].map(packHex);
const ANT_COLOR = '#d5500a';

function Scene({ run }: SceneProps<AntWorld>): ReactNode {
  const [image] = useState(() => new PixelImage());

  /** Called for each frame. One unit is one cell. */
  function paint(context: CanvasRenderingContext2D): void {
    const { cells, x, y, params } = run.world;
    image.resize(params.size, params.size);
    cells.forEach((cell, index) => (image.pixels[index] = CELL_COLORS[cell]));
    image.flush();
    context.imageSmoothingEnabled = false;
    context.drawImage(image.canvas, 0, 0);
    context.fillStyle = ANT_COLOR;
    context.fillRect(x, y, 1, 1);
  }
  return (
    <WorldLayer>
      <Painting paint={paint} />
    </WorldLayer>
  );
}

export default defineView(ants, {
  extent: ({ params: { size } }) => ({ width: size, height: size, yUp: false }),
  Scene,
});
