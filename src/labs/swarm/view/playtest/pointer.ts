import type { Point } from '../../../../store/store.ts';

/** CSS pixels from the stick's middle, or from the player, at which the push is full. */
export const STICK_REACH = 40;

/** In CSS pixels. */
export interface TouchStick {
  readonly base: Point;
  readonly tip: Point;
}

/**
 * A held mouse button draws the player toward the pointer. A finger would hide the player, so it
 * works a stick instead, which starts wherever it touches.
 */
export class PointerSteering {
  private held?: { readonly id: number; readonly base?: Point; readonly tip: Point };

  constructor(field: HTMLElement, onPress: () => void, signal: AbortSignal) {
    const placeOf = ({ offsetX: x, offsetY: y }: PointerEvent): Point => ({ x, y });
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      field.setPointerCapture(event.pointerId);
      const tip = placeOf(event);
      this.held = {
        id: event.pointerId,
        tip,
        base: event.pointerType === 'touch' ? tip : undefined,
      };
      onPress();
    };
    const move = (event: PointerEvent): void => {
      if (this.held?.id === event.pointerId) this.moveTo(this.held.id, placeOf(event));
    };
    const release = ({ pointerId }: PointerEvent): void => {
      if (this.held?.id === pointerId) this.held = undefined;
    };
    field.addEventListener('pointerdown', press, { signal });
    field.addEventListener('pointermove', move, { signal });
    field.addEventListener('pointerup', release, { signal });
    field.addEventListener('pointercancel', release, { signal });
  }

  get stick(): TouchStick | undefined {
    return this.held?.base && { base: this.held.base, tip: this.held.tip };
  }

  /** With y up. `player` is where the player shows. */
  push(player: Point): Point | undefined {
    if (!this.held) return undefined;
    const { base = player, tip } = this.held;
    return { x: (tip.x - base.x) / STICK_REACH, y: (base.y - tip.y) / STICK_REACH };
  }

  /** The stick is dragged along, so that turning back never takes a long stroke. */
  private moveTo(id: number, tip: Point): void {
    const base = this.held?.base;
    const share = base ? Math.min(1, STICK_REACH / Math.hypot(tip.x - base.x, tip.y - base.y)) : 1;
    const near = base && {
      x: tip.x + (base.x - tip.x) * share,
      y: tip.y + (base.y - tip.y) * share,
    };
    this.held = { id, tip, base: near };
  }
}
