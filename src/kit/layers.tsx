import 'konva/lib/Shape';
import type { ReactNode } from 'react';
import { Layer, Shape } from 'react-konva/lib/ReactKonvaCore';
import { type Paint, viewportOf } from './viewport.ts';

/**
 * A Konva layer in world coordinates, which the stage draws whenever the world changes. Each
 * layer costs a canvas, so use one or two. It ignores the pointer: `LabView.pick` finds what is hit.
 */
export function WorldLayer({ children }: { readonly children: ReactNode }): ReactNode {
  return <Layer listening={false}>{children}</Layer>;
}

/** A Konva shape that paints itself from the world, so that React is not involved in a frame. */
export function Painting({ paint }: { readonly paint: Paint }): ReactNode {
  return (
    <Shape
      sceneFunc={({ _context: context, canvas }) => {
        context.save();
        paint(context, viewportOf(context, canvas.getPixelRatio()));
        context.restore();
      }}
    />
  );
}
