import type { RunCopy } from '../../../../kit/labView.ts';
import type { Game } from '../../model/game/game.ts';
import { isSwarmWorld } from '../../model/world.ts';

type Pose = Pick<Game, 'x' | 'y' | 'heading'>;

/** Milliseconds of a frame that the ghost may take to catch up. */
const BUDGET = 4;

/** The path of a former attempt. It is worked out on a copy of that run, as far as it is needed. */
export class Ghost {
  /** By step. */
  private readonly path: (Pose | undefined)[] = [];

  /** `copy` stands at step 0, and `end` is the last step that was played. */
  constructor(
    private readonly copy: RunCopy,
    private readonly end: number,
  ) {}

  /** Undefined after its end, and while it is catching up. */
  poseAt(tick: number): Pose | undefined {
    const { copy, path } = this;
    const deadline = performance.now() + BUDGET;
    while (path.length <= Math.min(tick, this.end) && !copy.outcome) {
      copy.stepTo(path.length);
      const game = isSwarmWorld(copy.world) ? copy.world.game : undefined;
      path.push(game && { x: game.x, y: game.y, heading: game.heading });
      if (performance.now() > deadline) break;
    }
    return path[tick];
  }
}
