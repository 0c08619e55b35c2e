import {
  BackSide,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  type Vector3,
} from 'three';
import { hasSource } from '../../model/flows/settings.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { Place } from '../../model/land/land.ts';

/** A pin's height as a share of its distance, which keeps its size on the screen. */
const APPARENT_HEIGHT = 0.022;

/** A pin at each source, in its flow's colour. */
export class Pins extends Group {
  private readonly stalk = new CylinderGeometry(0.035, 0.02, 1, 6).translate(0, 0.5, 0);
  private readonly head = new SphereGeometry(0.15, 16, 8).translate(0, 1, 0);
  private readonly rim = new SphereGeometry(0.21, 16, 8).translate(0, 1, 0);
  /** Drawn from the inside, so that the rim shows only round the head. */
  private readonly white = new MeshBasicMaterial({ side: BackSide });
  private readonly paints: MeshBasicMaterial[] = [];

  /** `pointAt` gives the place of a cell's surface in the scene. */
  arrange({ params }: TerrainWorld, eye: Vector3, pointAt: (place: Place) => Vector3): void {
    const sources = params.flows.filter(hasSource);
    while (this.children.length < sources.length) this.addPin();
    for (const [index, pin] of this.children.entries()) {
      const source = sources.at(index);
      pin.visible = source !== undefined;
      if (!source) continue;
      this.paints[index].color.set(source.color);
      pin.position.copy(pointAt(source));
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
