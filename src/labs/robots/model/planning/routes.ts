import type { State, StateReader } from '../../../../core/state.ts';

/** The trips that robots are on. A robot claims the tile at the end of its trip. */
export class Routes {
  /** The step until which long searches are paid for. See `search.ts`. */
  busyUntil = 0;
  /** By robot: the tiles still to land on, the last one first. */
  private trips: Map<number, number[]> | undefined;
  private claims: Set<number> | undefined;

  static restore(state: StateReader, dirt: Int32Array, robots: number): Routes {
    const routes = new Routes();
    routes.busyUntil = state.number('searchBusyUntil', { min: 0 });
    const tiles = state.view('routes', Int32Array, { min: -1 });
    for (let at = 0; at < tiles.length;) {
      const end = tiles.indexOf(-1, at);
      const [robot, ...trip] = tiles.subarray(at, Math.max(at, end));
      const fits =
        trip.length > 0 && robot >= 0 && robot < robots && trip.every((tile) => dirt[tile] >= 0);
      if (!fits || routes.of(robot) || routes.isClaimed(trip[0])) {
        state.fail('routes', 'holds a route that no robot could be on');
      }
      routes.start(robot, trip);
      at = end + 1;
    }
    return routes;
  }

  /** Each trip as its robot, its tiles and then -1. */
  snapshot(): State {
    const trips = [...(this.trips ?? [])].toSorted(([first], [second]) => first - second);
    return {
      routes: Int32Array.from(trips.flatMap(([robot, trip]) => [robot, ...trip, -1])),
      searchBusyUntil: this.busyUntil,
    };
  }

  of(robot: number): number[] | undefined {
    return this.trips?.get(robot);
  }

  isClaimed(tile: number): boolean {
    return this.claims?.has(tile) ?? false;
  }

  start(robot: number, trip: number[]): void {
    (this.trips ??= new Map()).set(robot, trip);
    (this.claims ??= new Set()).add(trip[0]);
  }

  end(robot: number): void {
    const trip = this.of(robot);
    if (!trip) return;
    this.claims?.delete(trip[0]);
    this.trips?.delete(robot);
  }
}
