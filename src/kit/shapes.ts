// Marks in layers of dark and light, which show on any ground. The first layer is the lowest.
import type { Point } from '../store/store.ts';
import type { Pen } from './viewport.ts';

/** Strokes the current path once for each layer. */
export function strokeLayers(pen: Pen, ...layers: [width: number, color: string][]): void {
  for (const [width, color] of layers) {
    pen.lineWidth = width;
    pen.strokeStyle = color;
    pen.stroke();
  }
}

export function fillDiscs(
  pen: Pen,
  { x, y }: Point,
  ...discs: [radius: number, color: string][]
): void {
  for (const [radius, color] of discs) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = color;
    pen.fill();
  }
}
