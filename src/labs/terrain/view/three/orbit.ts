import { Box3, PerspectiveCamera, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { distance } from '../../../../kit/picking.ts';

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

function repeats(press: PointerEvent, earlier: PointerEvent): boolean {
  const soon = press.timeStamp - earlier.timeStamp < DOUBLE_WITHIN;
  return soon && distance(press, earlier) < DOUBLE_SLOP;
}

/** Calls `onClick` for a press that is neither a drag nor the second half of a double click. */
function listenForClicks(
  element: HTMLElement,
  onClick: (at: Vector2) => void,
  signal: AbortSignal,
): void {
  let press: PointerEvent | undefined;
  let lastClick: PointerEvent | undefined;
  function down(event: PointerEvent): void {
    // A second finger makes it a pinch.
    press = event.isPrimary && event.button === 0 ? event : undefined;
  }
  function move(event: PointerEvent): void {
    if (press && distance(event, press) > CLICK_SLOP) press = undefined;
  }
  function up({ x, y }: PointerEvent): void {
    const { left, top, width, height } = element.getBoundingClientRect();
    if (press && !(lastClick && repeats(press, lastClick))) {
      onClick(new Vector2((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height));
    }
    [lastClick, press] = [press, undefined];
  }
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
}

/** The camera, and the mouse, touches and keys that move it. */
export class Orbit extends OrbitControls<PerspectiveCamera> {
  override maxPolarAngle = 0.48 * Math.PI;
  override minDistance = 0.06;
  override maxDistance = 20;
  override screenSpacePanning = false;
  override zoomToCursor = true;
  /** The land cannot be panned out of reach. */
  override maxTargetRadius = 0.8;
  /** Until the user moves it, the camera keeps the whole land in view. */
  framing = true;
  private bounds = new Box3();

  /** `onPoint` takes a click, a tap or Enter, at a place from -1 to 1 rightward and upward. */
  constructor(element: HTMLElement, onPoint: (at: Vector2) => void, signal: AbortSignal) {
    super(new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.01, 50), element);
    this.addEventListener('change', () => (this.framing = false));
    element.addEventListener('keydown', (event) => this.keyDown(event, onPoint), { signal });
    listenForClicks(element, onPoint, signal);
  }

  /** Takes note of a new size of the view or of the land. */
  fit(bounds: Box3, aspect: number): void {
    this.bounds = bounds;
    this.object.aspect = aspect;
    this.object.updateProjectionMatrix();
    if (this.framing) this.reset();
  }

  override reset(): void {
    const { object: camera, target } = this;
    const { min, max } = this.bounds;
    target.set(0, (min.y + max.y) / 4, 0);
    camera.position.copy(target).add(OPENING_DIRECTION);
    camera.lookAt(target);
    const tangent = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    const distances = Array.from({ length: 8 }, (_, bits) => {
      const corner = new Vector3(
        bits & 1 ? min.x : max.x,
        bits & 2 ? min.y : max.y,
        bits & 4 ? min.z : max.z,
      );
      const { x, y, z } = corner.sub(target).applyQuaternion(camera.quaternion.clone().invert());
      return z + Math.max(Math.abs(x) / camera.aspect / FILL.x, Math.abs(y) / FILL.y) / tangent;
    });
    camera.position.copy(target).addScaledVector(OPENING_DIRECTION, Math.max(...distances));
    this.update();
    this.framing = true;
  }

  private keyDown(event: KeyboardEvent, onPoint: (at: Vector2) => void): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS.get(event.key);
    if (arrow && event.shiftKey) this.pan(arrow[0] * PAN, arrow[1] * PAN);
    else if (arrow) {
      this.rotateLeft(arrow[0] * TURN);
      this.rotateUp(arrow[1] * TURN);
    } else if (event.key === '+' || event.key === '=') this.dollyIn(ZOOM);
    else if (event.key === '-') this.dollyOut(ZOOM);
    else if (event.key === '0') this.reset();
    else if (event.key === 'Enter') onPoint(new Vector2());
    else return;
    // The page's own shortcuts use some of the same keys for the map.
    event.preventDefault();
    event.stopPropagation();
  }
}
