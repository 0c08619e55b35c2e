import { Box3, PerspectiveCamera, type Ray, Raycaster, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const FIELD_OF_VIEW = 32;
/** From the south-south-east, and a third of the way up the sky. */
const OPENING_DIRECTION = new Vector3().setFromSphericalCoords(1, 0.95, 0.38);
/** How much of the view's half width and half height the land fills at first. */
const FILL = new Vector2(0.98, 0.82);

/** What one press of a key does: radians, CSS pixels, and a factor. */
const [TURN, PAN, ZOOM] = [Math.PI / 24, 30, 0.85];
const ARROWS = new Map([
  ['ArrowLeft', [1, 0]],
  ['ArrowRight', [-1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);

/** CSS pixels that a press may wander and still be a click. */
const CLICK_SLOP = 5;
/** A click this soon after another, in milliseconds, and this near it, completes a double click. */
const [DOUBLE_WITHIN, DOUBLE_SLOP] = [500, 20];

function distance(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

function repeats(press: PointerEvent, earlier: PointerEvent): boolean {
  const soon = press.timeStamp - earlier.timeStamp < DOUBLE_WITHIN;
  return soon && distance(press, earlier) < DOUBLE_SLOP;
}

interface OrbitEvents {
  onMove(this: void): void;
  /** A click, a tap or Enter, as a ray into the scene. */
  onPoint(this: void, ray: Ray): void;
}

/** The camera, and the mouse, touches and keys that move it. */
export class Orbit {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.01, 50);
  private readonly controls: OrbitControls;
  private readonly events: OrbitEvents;
  private bounds = new Box3();
  /** Until the user moves it, the camera keeps the whole land in view. */
  private framing = true;

  constructor(element: HTMLElement, events: OrbitEvents, signal: AbortSignal) {
    const controls = new OrbitControls(this.camera, element);
    controls.maxPolarAngle = 0.48 * Math.PI;
    controls.minDistance = 0.06;
    controls.maxDistance = 20;
    controls.screenSpacePanning = false;
    controls.zoomToCursor = true;
    // The land cannot be panned out of reach.
    controls.maxTargetRadius = 0.8;
    controls.addEventListener('change', () => {
      this.framing = false;
      events.onMove();
    });
    this.controls = controls;
    this.events = events;
    signal.addEventListener('abort', () => controls.dispose());
    element.addEventListener('keydown', (event) => this.keyDown(event), { signal });
    this.listenForClicks(element, signal);
  }

  /** Radians by which north is turned clockwise from the top of the view. */
  get heading(): number {
    return this.controls.getAzimuthalAngle();
  }

  /** Makes the next `fit` bring the whole land into view, wherever the camera was moved to. */
  frameAnew(): void {
    this.framing = true;
  }

  /** Takes note of a new size of the view or of the land. */
  fit(bounds: Box3, aspect: number): void {
    this.bounds = bounds;
    this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
    if (this.framing) this.reset();
  }

  reset(): void {
    const { camera, controls } = this;
    const { min, max } = this.bounds;
    controls.target.set(0, (min.y + max.y) / 4, 0);
    camera.position.copy(controls.target).add(OPENING_DIRECTION);
    camera.lookAt(controls.target);
    const tangent = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    const distances = Array.from({ length: 8 }, (_, bits) => {
      const corner = new Vector3(
        bits & 1 ? min.x : max.x,
        bits & 2 ? min.y : max.y,
        bits & 4 ? min.z : max.z,
      );
      const { x, y, z } = corner
        .sub(controls.target)
        .applyQuaternion(camera.quaternion.clone().invert());
      return z + Math.max(Math.abs(x) / camera.aspect / FILL.x, Math.abs(y) / FILL.y) / tangent;
    });
    camera.position
      .copy(controls.target)
      .addScaledVector(OPENING_DIRECTION, Math.max(...distances));
    controls.update();
    this.framing = true;
  }

  /** `x` and `y` run from -1 to 1 across the view, rightward and upward. */
  private point(x: number, y: number): void {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(x, y), this.camera);
    this.events.onPoint(caster.ray);
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { controls } = this;
    const arrow = ARROWS.get(event.key);
    if (arrow && event.shiftKey) controls.pan(arrow[0] * PAN, arrow[1] * PAN);
    else if (arrow) {
      controls.rotateLeft(arrow[0] * TURN);
      controls.rotateUp(arrow[1] * TURN);
    } else if (event.key === '+' || event.key === '=') controls.dollyIn(ZOOM);
    else if (event.key === '-') controls.dollyOut(ZOOM);
    else if (event.key === '0') this.reset();
    else if (event.key === 'Enter') this.point(0, 0);
    else return;
    // The page's own shortcuts use some of the same keys for the map.
    event.preventDefault();
    event.stopPropagation();
  }

  private listenForClicks(element: HTMLElement, signal: AbortSignal): void {
    let press: PointerEvent | undefined;
    let lastClick: PointerEvent | undefined;
    const down = (event: PointerEvent): void => {
      // A second finger makes it a pinch.
      press = event.isPrimary && event.button === 0 ? event : undefined;
    };
    const move = (event: PointerEvent): void => {
      if (press && distance(event, press) > CLICK_SLOP) press = undefined;
    };
    const up = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = element.getBoundingClientRect();
      if (press && !(lastClick && repeats(press, lastClick))) {
        this.point((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
      }
      [lastClick, press] = [press, undefined];
    };
    element.addEventListener('pointerdown', down, { signal });
    element.addEventListener('pointermove', move, { signal });
    element.addEventListener('pointerup', up, { signal });
  }
}
