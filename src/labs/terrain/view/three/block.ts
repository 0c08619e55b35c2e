import {
  Box3,
  CustomBlending,
  Group,
  Mesh,
  OneFactor,
  OneMinusSrcColorFactor,
  Points,
  type Ray,
  ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { stencilOf } from '../../model/land/stencil.ts';
import type { Landscape, Place } from '../../model/land/land.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { tintsOf } from '../draw/ground.ts';
import { spanOf } from './exaggeration.ts';
import { blockGeometry, glowGeometry } from './geometry.ts';
import { Levels } from './levels.ts';
import { GLOW, LAND, WALLS } from './shaders.ts';
import { Surface } from './surface.ts';

/** How far the walls reach below the lowest ground, as a share of the longer side. */
const PLINTH = 0.025;

/** Screen blending, so that overlapping glows approach white only slowly. */
const SCREENED = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcColorFactor,
};

/**
 * One landscape, cut out as a block. Inside the group, x and z are in cells and y in metres above
 * the lowest land. In the scene it is centred, and its longer side is 1.
 */
export class Block {
  readonly group = new Group();
  readonly surface: Surface;
  private readonly parts;
  private readonly uniforms;

  constructor(landscape: Landscape, mostVertices: number) {
    const surface = new Surface(landscape, mostVertices);
    const { texels, vertices } = surface;
    const uniforms = {
      color: { value: surface.color },
      relief: { value: surface.relief },
      shape: { value: surface.shape },
      texelSpan: { value: new Vector2(texels.columns, texels.rows).multiplyScalar(texels.stride) },
      vertexStride: { value: vertices.stride },
      storedExaggeration: { value: surface.storedExaggeration },
      exaggeration: { value: 0 },
      foot: { value: 0 },
      viewHeight: { value: 0 },
    };
    const { top, walls } = blockGeometry(landscape, vertices);
    this.surface = surface;
    this.uniforms = uniforms;
    this.parts = [
      new Mesh(top, new ShaderMaterial({ ...LAND, uniforms })),
      new Mesh(walls, new ShaderMaterial({ ...WALLS, uniforms })),
      new Points(glowGeometry(landscape), new ShaderMaterial({ ...GLOW, ...SCREENED, uniforms })),
    ];
    // The levels are in a texture, so three cannot tell what is out of sight.
    for (const part of this.parts) part.frustumCulled = false;
    this.group.add(...this.parts);
  }

  /** Returns whether the exaggeration changed. */
  exaggerate(exaggeration: number): boolean {
    if (exaggeration === this.uniforms.exaggeration.value) return false;
    const { landscape } = this.surface;
    const { width, height, metres } = stencilOf(landscape);
    const { scale, position } = this.group;
    scale.set(width * metres, exaggeration, height * metres).divideScalar(spanOf(landscape));
    position.set((-landscape.columns * scale.x) / 2, 0, (-landscape.rows * scale.z) / 2);
    this.group.updateMatrixWorld();
    this.uniforms.exaggeration.value = exaggeration;
    this.uniforms.foot.value = -tintsOf(landscape).seaDepth - PLINTH / scale.y;
    return true;
  }

  /** In device pixels, which the size of the glow is given in. */
  setViewHeight(pixels: number): void {
    this.uniforms.viewHeight.value = pixels;
  }

  /** In the scene, of the land as it was made. */
  bounds(): Box3 {
    const { landscape, datum } = this.surface;
    const far = new Vector3(landscape.columns, tintsOf(landscape).highest - datum, landscape.rows);
    return new Box3(new Vector3(0, this.uniforms.foot.value, 0), far).applyMatrix4(
      this.group.matrixWorld,
    );
  }

  pointAt(world: TerrainWorld, place: Place): Vector3 {
    const level = new Levels(world).top(world.land.cellAt(place)) - this.surface.datum;
    return this.group.localToWorld(new Vector3(place.column + 0.5, level, place.row + 0.5));
  }

  /** The first cell whose surface a ray of the scene meets. A wall or a hole is no cell. */
  pick(world: TerrainWorld, sceneRay: Ray): Place | undefined {
    const { landscape, datum } = this.surface;
    const { rows, columns } = landscape;
    const ray = sceneRay.clone().applyMatrix4(this.group.matrixWorld.clone().invert());
    const over = new Box3(new Vector3(0, -Infinity, 0), new Vector3(columns, Infinity, rows));
    const point = ray.origin.clone();
    if (!over.containsPoint(point) && !ray.intersectBox(over, point)) return undefined;

    // A quarter of a cell at a time, or less where the ray is steep or the cells are few.
    const { x, y, z } = ray.direction;
    const inScene = new Vector3(x, y, z).multiply(this.group.scale).length();
    const step = ray.direction.multiplyScalar(Math.min(0.25 / Math.hypot(x, z), 0.002 / inScene));
    const levels = new Levels(world);
    const ceiling = Math.max(point.y, 0) + 2 / this.group.scale.y;
    let above = false;
    while (
      over.containsPoint(point.add(step)) &&
      point.y > this.uniforms.foot.value &&
      point.y < ceiling
    ) {
      const place = { row: Math.floor(point.z), column: Math.floor(point.x) };
      const level = levels.top(world.land.cellAt(place)) - datum;
      if (point.y <= level) return above ? place : undefined;
      above = !Number.isNaN(level);
    }
    return undefined;
  }

  dispose(): void {
    this.group.removeFromParent();
    this.surface.dispose();
    for (const { geometry, material } of this.parts) {
      geometry.dispose();
      material.dispose();
    }
  }
}
