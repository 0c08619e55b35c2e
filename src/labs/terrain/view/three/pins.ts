import {
  BackSide,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  type Vector3,
} from 'three';
import type { TerrainWorld } from '../../model/world.ts';
import type { Place } from '../../model/land/land.ts';
import { marksOf } from '../marks.ts';

/** A pin's height as a share of its distance, which keeps its size on the screen. */
const APPARENT_HEIGHT = 0.022;

/** A pin at each source and gauge, in its colour on the map. */
export class Pins extends Group {
  private readonly stalk = new CylinderGeometry(0.035, 0.02, 1, 6).translate(0, 0.5, 0);
  private readonly head = new SphereGeometry(0.15, 16, 8).translate(0, 1, 0);
  private readonly rim = new SphereGeometry(0.21, 16, 8).translate(0, 1, 0);
  /** Drawn from the inside, so that the rim shows only round the head. */
  private readonly white = new MeshBasicMaterial({ side: BackSide });
  private readonly paints: MeshBasicMaterial[] = [];

  /** `pointAt` gives the place of a cell's surface in the scene. */
  arrange(world: TerrainWorld, eye: Vector3, pointAt: (place: Place) => Vector3): void {
    const marks = marksOf(world);
    while (this.children.length < marks.length) this.addPin();
    for (const [index, pin] of this.children.entries()) {
      const mark = marks.at(index);
      pin.visible = mark !== undefined;
      if (!mark) continue;
      this.paints[index].color.set(mark.color);
      pin.position.copy(pointAt(mark.place));
      pin.scale.setScalar(APPARENT_HEIGHT * eye.distanceTo(pin.position));
    }
  }

  release(): void {
    for (const part of [this.stalk, this.head, this.rim, this.white, ...this.paints])
      part.dispose();
  }

  private addPin(): void {
    const paint = new MeshBasicMaterial();
    this.paints.push(paint);
    this.add(
      new Group().add(
        new Mesh(this.stalk, this.white),
        new Mesh(this.rim, this.white),
        new Mesh(this.head, paint),
      ),
    );
  }
}
