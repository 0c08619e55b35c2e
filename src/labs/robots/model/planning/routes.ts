import type { State, StateReader } from '../../../../core/state.ts';

/** Hops. Robots that are about as near do not keep taking a tile from each other. */
const TAKEOVER_LEAD = 2;

/** The trips that robots are on. A robot claims the tile at the end of its trip. */
export class Routes {
  /** The step until which long searches are paid for. See `search.ts`. */
  busyUntil = 0;
  private readonly tiles: number;
  /** By robot: the tiles still to land on, the last one first. */
  private readonly trips: (number[] | undefined)[] = [];
  /** By tile: 1 more than the robot that claims it, or 0. Made when the first trip starts. */
  private claims: Uint16Array | undefined;

  constructor(tiles: number) {
    this.tiles = tiles;
  }

  static restore(state: StateReader, dirt: Int32Array, robots: number): Routes {
    const routes = new Routes(dirt.length);
    routes.busyUntil = state.number('searchBusyUntil', { min: 0 });
    const tiles = state.view('routes', Int32Array, { min: -1 });
    for (let at = 0; at < tiles.length;) {
      const end = tiles.indexOf(-1, at);
      const [robot, ...trip] = tiles.subarray(at, Math.max(at, end));
      const fits =
        trip.length > 0 && robot >= 0 && robot < robots && trip.every((tile) => dirt[tile] >= 0);
      if (!fits || routes.of(robot) || routes.holderOf(trip[0]) >= 0) {
        state.fail('routes', 'holds a route that no robot could be on');
      }
      routes.start(robot, trip);
      at = end + 1;
    }
    return routes;
  }

  /** Each trip as its robot, its tiles and then -1. */
  snapshot(): State {
    const listed = this.trips.flatMap((trip, robot) => (trip ? [robot, ...trip, -1] : []));
    return { routes: Int32Array.from(listed), searchBusyUntil: this.busyUntil };
  }

  of(robot: number): number[] | undefined {
    return this.trips[robot];
  }

  /** A tile can be taken from another robot that is well over `hops` away from it. */
  isClaimable(tile: number, hops: number, robot: number): boolean {
    const holder = this.holderOf(tile);
    return holder < 0 || holder === robot || (this.of(holder)?.length ?? 0) > hops + TAKEOVER_LEAD;
  }

  start(robot: number, trip: number[]): void {
    this.end(robot);
    const holder = this.holderOf(trip[0]);
    if (holder >= 0) this.end(holder);
    this.trips[robot] = trip;
    (this.claims ??= new Uint16Array(this.tiles))[trip[0]] = robot + 1;
  }

  end(robot: number): void {
    const trip = this.of(robot);
    if (!trip || !this.claims) return;
    this.claims[trip[0]] = 0;
    this.trips[robot] = undefined;
  }

  private holderOf(tile: number): number {
    return (this.claims?.[tile] ?? 0) - 1;
  }
}
