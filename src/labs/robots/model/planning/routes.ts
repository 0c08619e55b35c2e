import { refuseState } from '../../../../core/state/stateParts.ts';
import { type Offsets, offsetsOf, type Pace } from './hops.ts';

/** Hops by which a robot must be nearer to take over a claim, so that two do not keep swapping it. */
const TAKEOVER_LEAD = 2;

/** The plans that robots with a map share. A robot claims the tile at the end of its route. */
export class Routes {
  /** The step at which the next long search will have been paid for. See `search.ts`. */
  busyUntil = 0;
  readonly #pace: Pace;
  #offsets: Offsets | undefined;
  /** By robot: the tiles still to land on, the last one first. */
  readonly #routes: (number[] | undefined)[] = [];
  /** By tile: 1 more than the robot that claims it, or 0. Made when the first route starts. */
  #claims: Uint16Array | undefined;

  constructor(pace: Pace) {
    this.#pace = pace;
  }

  /** The hops that routes are made of. */
  get offsets(): Offsets {
    return (this.#offsets ??= offsetsOf(this.#pace));
  }

  of(robot: number): number[] | undefined {
    return this.#routes[robot];
  }

  /** Whether a robot that is `hops` away from a tile may claim it. */
  isClaimable(tile: number, hops: number, robot: number): boolean {
    const holder = this.#holderOf(tile);
    return holder < 0 || holder === robot || (this.of(holder)?.length ?? 0) > hops + TAKEOVER_LEAD;
  }

  start(robot: number, route: number[]): void {
    this.end(robot);
    const holder = this.#holderOf(route[0]);
    if (holder >= 0) this.end(holder);
    this.#routes[robot] = route;
    (this.#claims ??= new Uint16Array(this.#pace.width * this.#pace.height))[route[0]] = robot + 1;
  }

  end(robot: number): void {
    const route = this.of(robot);
    if (!route || !this.#claims) return;
    this.#claims[route[0]] = 0;
    this.#routes[robot] = undefined;
  }

  /** Each route as its robot, its tiles and then -1. */
  pack(): Int32Array {
    return Int32Array.from(this.#routes.flatMap((route, id) => (route ? [id, ...route, -1] : [])));
  }

  unpack(packed: Int32Array, dirt: Int32Array, robots: number): void {
    for (let at = 0; at < packed.length;) {
      const end = packed.indexOf(-1, at);
      const [robot, ...route] = packed.subarray(at, Math.max(at, end));
      const onFloor = route.length > 0 && route.every((tile) => dirt[tile] >= 0);
      if (!onFloor || robot >= robots || this.of(robot) || this.#holderOf(route[0]) >= 0) {
        refuseState('routes', 'holds a route that no robot could be on');
      }
      this.start(robot, route);
      at = end + 1;
    }
  }

  #holderOf(tile: number): number {
    return (this.#claims?.[tile] ?? 0) - 1;
  }
}
