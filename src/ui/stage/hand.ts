import { create } from 'zustand';
import type { Change } from '../../core/document/document.ts';
import type { Params, World } from '../../core/lab.ts';
import { clamp } from '../../core/text/numbers.ts';
import type { Run } from '../../core/run/run.ts';
import type { LabView, Stroke, Tool } from '../../kit/labView.ts';
import { optionValue } from '../../kit/options.ts';
import { distance } from '../../kit/picking.ts';
import { project, type Projection, toWorld } from '../../kit/viewport.ts';
import { select, setCamera } from '../../store/looking.ts';
import { edit } from '../../store/revisions.ts';
import { activeSlot, type Point } from '../../store/store.ts';
import { asStroke, beginStroke, endStroke } from '../../store/strokes.ts';
import type { Size } from '../useSize.ts';
import { brushOption, toolInHand } from './brush.ts';
import { setFollowing, shownCamera, zoomCamera } from './camera.ts';

/** CSS pixels within which a press counts as a hit. */
const REACH = 14;
/** Multiplies the world's size, so that a point on the far edge is still in the last cell. */
const JUST_INSIDE = 1 - 1e-9;

/** The point of a world that is under the pointer or the keyboard's cursor. */
export const useHover = create<{ run?: Run; point?: Point }>(() => ({}));

/** The pane that is pressed and, when the side panel is set to all panes, those that are like it. */
function panesAlike(tool: Tool, pressed: Run): number[] {
  const { session, target } = activeSlot();
  const joins = ({ world }: Run): boolean =>
    target === undefined && (tool.alike?.(pressed.world, world) ?? true);
  return session.runs.flatMap((run, pane) => (run === pressed || joins(run) ? [pane] : []));
}

/** Leaves out panes whose list differs from the pressed pane's, where "flower 3" is another flower. */
function withSameLists(panes: readonly number[], pressed: number, change: Change): number[] {
  const { params } = activeSlot();
  const lists =
    'set' in change ? Object.keys(change.set).filter((path) => !path.endsWith('.-')) : [];
  const textOf = (pane: number): string =>
    JSON.stringify(lists.map((path) => params[pane][path.split('.')[0]]));
  return panes.filter((pane) => textOf(pane) === textOf(pressed));
}

/**
 * What a user does to one pane, whether by mouse, touch or keyboard. Its methods take points in the
 * pane's own CSS pixels.
 */
export class Hand {
  readonly view: LabView;
  run: Run;
  size: Size = { width: 0, height: 0 };
  /** Where the pointer or the keyboard's cursor is, while it is over the pane. */
  position: Point | undefined;
  /** Whether that is the keyboard's cursor, which the overlay has to draw. */
  byKeyboard = false;
  stroke: Stroke | undefined;
  /** Called when the overlay has to be drawn again. */
  onChange: (() => void) | undefined;
  private heldAtTick = 0;

  constructor(view: LabView, run: Run) {
    this.view = view;
    this.run = run;
  }

  get projection(): Projection {
    const { view, run, size } = this;
    return project(view.extent(run.world), shownCamera(view, activeSlot()), size);
  }

  /** The pane's current parameters. A finished pane's `world.params` can be older. */
  get params(): Params {
    const { session, params } = activeSlot();
    return params[session.runs.indexOf(this.run)] ?? this.run.world.params;
  }

  /** The brush's radius in world units; 0 for a tool without one. */
  get radius(): number {
    const tool = toolInHand(this.view, activeSlot());
    const brush = tool && brushOption(tool);
    return brush ? optionValue(brush) : 0;
  }

  /** A stroke is dropped if something other than its own edit has replaced the run. */
  attach(run: Run, size: Size): void {
    if (run !== this.run) this.stroke = undefined;
    this.changeRun(run);
    this.size = size;
  }

  moveTo(position: Point | undefined, byKeyboard = false): void {
    this.position = position;
    this.byKeyboard = byKeyboard;
    if (position) this.stroke?.move?.(this.nearestInWorld(position));
    const over = position && this.isOverWorld(position, 0);
    useHover.setState({ run: this.run, point: over ? this.nearestInWorld(position) : undefined });
    this.onChange?.();
  }

  /** Uses the chosen tool. Returns false if there is none, or the press is outside the world. */
  press(position: Point): boolean {
    const tool = toolInHand(this.view, activeSlot());
    if (!tool || !this.isOverWorld(position, REACH)) return false;
    endStroke();
    const gesture = {};
    const panes = panesAlike(tool, this.run);
    const world = (): World => this.run.world;
    const params = (): Params => this.params;
    this.stroke = tool.press(this.nearestInWorld(position), {
      run: {
        get world() {
          return world();
        },
      },
      get params() {
        return params();
      },
      radius: this.radius,
      reach: REACH / this.projection.scaleX,
      edit: (change) => this.edit(change, panes, gesture),
    });
    if (this.stroke) beginStroke(() => this.release(true));
    this.heldAtTick = this.run.world.tick;
    this.onChange?.();
    return true;
  }

  /** Called in each frame. */
  hold(): void {
    if (!this.stroke || !this.position || this.heldAtTick === this.run.world.tick) return;
    this.heldAtTick = this.run.world.tick;
    this.stroke.hold?.(this.nearestInWorld(this.position));
  }

  /** Ends the stroke. One that is `abandoned` keeps what it has done, but is not completed. */
  release(abandoned = false): void {
    const { stroke, position } = this;
    this.stroke = undefined;
    if (stroke) endStroke();
    if (position && !abandoned) stroke?.end?.(this.nearestInWorld(position));
    else stroke?.abandon?.();
    this.onChange?.();
  }

  inspect(position: Point): void {
    const { view, run } = this;
    const reach = REACH / this.projection.scaleX;
    const subject = this.isOverWorld(position, 0)
      ? view.pick(run.world, this.nearestInWorld(position), reach)
      : undefined;
    select(subject && { pane: activeSlot().session.runs.indexOf(run), subject, follow: false });
  }

  pan(dx: number, dy: number): void {
    setFollowing(false);
    const { scaleX, scaleY } = this.projection;
    const { width, height } = this.view.extent(this.run.world);
    const { x, y, zoom } = activeSlot().camera;
    setCamera({ x: x - dx / scaleX / width, y: y - dy / scaleY / height, zoom });
  }

  zoom(factor: number, position: Point): void {
    const { x, y } = toWorld(this.projection, position);
    const { width, height } = this.view.extent(this.run.world);
    zoomCamera(factor, { x: x / width, y: y / height });
  }

  /** At step 0 a change of parameters makes a new run, in which the stroke must go on. */
  private edit(change: Change, panes: readonly number[], gesture: object): boolean {
    const pane = activeSlot().session.runs.indexOf(this.run);
    if (pane < 0) return false;
    const made = asStroke(() =>
      edit(change, { panes: withSameLists(panes, pane, change), gesture }),
    );
    this.changeRun(activeSlot().session.runs[pane]);
    return made;
  }

  private changeRun(run: Run): void {
    if (run !== this.run && useHover.getState().run === this.run) useHover.setState({ run });
    this.run = run;
  }

  private nearestInWorld(position: Point): Point {
    const { x, y } = toWorld(this.projection, position);
    const { width, height } = this.view.extent(this.run.world);
    return { x: clamp(x, 0, width * JUST_INSIDE), y: clamp(y, 0, height * JUST_INSIDE) };
  }

  /** `margin` is in CSS pixels. */
  private isOverWorld(position: Point, margin: number): boolean {
    const { projection } = this;
    const outside = distance(toWorld(projection, position), this.nearestInWorld(position));
    return outside * projection.scaleX <= margin;
  }
}
