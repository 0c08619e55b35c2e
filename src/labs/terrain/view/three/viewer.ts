import { Raycaster, Scene, type Vector2, WebGLRenderer } from 'three';
import type { LiveRun } from '../../../../kit/labView.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { Place } from '../../model/land/land.ts';
import type { FloodLook } from '../draw/overlays.ts';
import { floodLook } from '../flood/load.ts';
import { Block } from './block.ts';
import { Orbit } from './orbit.ts';
import { Pins } from './pins.ts';

/** The most that is drawn. Without a graphics card, the finer mesh would make the page stutter. */
const ON_A_CARD = { vertices: 300_000, pixelRatio: 2 };
const IN_SOFTWARE = { vertices: 40_000, pixelRatio: 1 };
/** Pixels. A larger drawing buffer than this may be cut short without a word. */
const LONGEST_SIDE = 4096;
/** Milliseconds that the browser gets to restore a lost context, as after a crash of its driver. */
const RESTORE_WAIT = 3000;

function qualityFor(context: WebGL2RenderingContext): typeof ON_A_CARD {
  const info = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? IN_SOFTWARE : ON_A_CARD;
}

interface ViewerEvents {
  onLost(this: void): void;
  /** Radians by which north is turned clockwise from the top of the view. */
  onTurn(this: void, radians: number): void;
  onPick(this: void, world: TerrainWorld, place: Place): void;
}

/** Draws a run's world into an element, and only when something that it shows has changed. */
export class Viewer {
  readonly orbit: Orbit;
  private readonly element: HTMLElement;
  private readonly events: ViewerEvents;
  private readonly renderer: WebGLRenderer;
  private readonly quality: typeof ON_A_CARD;
  private readonly scene = new Scene();
  private readonly pins = new Pins();
  private readonly closing = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private shown?: { block: Block; run: LiveRun<TerrainWorld> };
  /** What the textures and the pins now show. */
  private drawn?: {
    world: TerrainWorld;
    revision: number;
    params: TerrainWorld['params'];
    look?: FloodLook;
  };
  private stale = true;
  private request: number | undefined;
  private givingUp: ReturnType<typeof setTimeout> | undefined;

  constructor(element: HTMLElement, context: WebGL2RenderingContext, events: ViewerEvents) {
    const renderer = new WebGLRenderer({ canvas: context.canvas, context });
    const { signal } = this.closing;
    this.element = element;
    this.events = events;
    this.renderer = renderer;
    this.quality = qualityFor(context);
    this.orbit = new Orbit(element, (at) => this.pick(at), signal);
    this.orbit.addEventListener('change', () => this.invalidate());
    this.scene.add(this.pins);
    renderer.setClearAlpha(0);
    const awaitRestore = (): void => void (this.givingUp = setTimeout(events.onLost, RESTORE_WAIT));
    renderer.domElement.addEventListener('webglcontextlost', awaitRestore, { signal });
    renderer.domElement.addEventListener('webglcontextrestored', () => this.restore(), { signal });
    element.append(renderer.domElement);
    this.resizes.observe(element);
  }

  /** To be called in each frame in which the run or the exaggeration may have changed. */
  follow(run: LiveRun<TerrainWorld>, exaggeration: number): void {
    const landscape = run.world.land.grid;
    let block = this.shown?.block;
    if (block?.surface.landscape !== landscape) {
      block?.dispose();
      block = new Block(landscape, this.quality.vertices);
      this.scene.add(block.group);
      this.orbit.framing = true;
    }
    this.shown = { block, run };
    if (block.exaggerate(exaggeration)) this.frameLand();
    this.draw();
  }

  /**
   * The land of the run on show, or of a copy of it, on a canvas that must be copied before the
   * browser next paints.
   */
  snapshot(run: LiveRun<TerrainWorld>, width: number, height: number): HTMLCanvasElement {
    const shrink = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    const { shown } = this;
    this.shown = shown && { ...shown, run };
    this.catchUp();
    this.render(width * shrink, height * shrink);
    this.shown = shown;
    this.invalidate();
    return this.renderer.domElement;
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.givingUp);
    this.resizes.disconnect();
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.shown?.block.dispose();
    this.pins.release();
    this.orbit.dispose();
    this.renderer.dispose();
    // A browser keeps only a few contexts, and would otherwise wait for the garbage collector.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private restore(): void {
    clearTimeout(this.givingUp);
    this.shown?.block.surface.sendWhole();
    this.invalidate();
  }

  private pick(at: Vector2): void {
    if (!this.shown) return;
    const { block, run } = this.shown;
    const caster = new Raycaster();
    caster.setFromCamera(at, this.orbit.object);
    const place = block.pick(run.world, caster.ray);
    if (place) this.events.onPick(run.world, place);
  }

  private frameLand(): void {
    const { clientWidth, clientHeight } = this.element;
    if (this.shown) this.orbit.fit(this.shown.block.bounds(), clientWidth / clientHeight || 1);
    this.stale = true;
  }

  private resize(): void {
    this.frameLand();
    this.draw();
  }

  private invalidate(): void {
    this.stale = true;
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.draw();
    });
  }

  /** What is shown, unless the run's land has changed since the last call of `follow`. */
  private get current(): Viewer['shown'] {
    const { shown } = this;
    return shown?.block.surface.landscape === shown?.run.world.land.grid ? shown : undefined;
  }

  private catchUp(): void {
    const { current, drawn } = this;
    if (!current) return;
    const { world, revision } = current.run;
    const look = floodLook(world);
    if (drawn?.world === world && drawn.revision === revision && drawn.look === look) return;
    if (current.block.surface.update(world, look) || drawn?.params !== world.params)
      this.stale = true;
    this.drawn = { world, revision, params: world.params, look };
  }

  private draw(): void {
    this.catchUp();
    if (!this.stale || !this.current) return;
    this.stale = false;
    const ratio = Math.min(devicePixelRatio, this.quality.pixelRatio);
    this.render(this.element.clientWidth * ratio, this.element.clientHeight * ratio);
    this.events.onTurn(this.orbit.getAzimuthalAngle());
  }

  private render(...pixels: [width: number, height: number]): void {
    const { current, renderer, orbit } = this;
    if (!current) return;
    const { block, run } = current;
    const [width, height] = pixels.map((side) => Math.max(1, Math.round(side)));
    const canvas = renderer.domElement;
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    block.setViewHeight(height);
    this.pins.arrange(run.world, orbit.object.position, (place) => block.pointAt(run.world, place));
    renderer.render(this.scene, orbit.object);
  }
}
