// A person's attempt at a level. The run itself is the store's: this only says who is driving it.
import { create } from 'zustand';
import { paceOf } from '../../../../core/document/games.ts';
import { isSteering } from '../../../../core/document/steering.ts';
import type { Run } from '../../../../core/run/run.ts';
import { shownRun, showsGame } from '../../../../kit/panes.ts';
import { refusesToMove } from '../../../../store/locks.ts';
import { notifyError } from '../../../../store/notices.ts';
import { restart } from '../../../../store/revisions.ts';
import { recordSteering } from '../../../../store/steering.ts';
import {
  activeSlot,
  type LabSlot,
  type Point,
  putSlot,
  tickOf,
  updateSlot,
  useStore,
} from '../../../../store/store.ts';
import { pause, playUntil, seekTo, setSpeed } from '../../../../store/transport.ts';
import { NO_BOT } from '../../model/elements/player.ts';
import type { Game } from '../../model/game/game.ts';
import { changesCourse, STEER_GAP, steerToward } from '../../model/game/steering.ts';
import { isSwarmWorld } from '../../model/world.ts';
import { Ghost } from './ghost.ts';

const COUNT_FROM = 3;
/** Milliseconds for each number of the countdown. */
const BEAT = 500;
/** Steps before a sting that a rewind goes back to: time enough to take another way. */
const RUN_UP = 150;

interface Attempt {
  /** What the countdown shows, or 0 when there is none. */
  readonly count: number;
  /** Whether input is recorded. A run that plays without this is a replay, which nothing changes. */
  readonly steering: boolean;
  /** The former attempt, and the id of the work that it was made in. */
  readonly former?: { readonly work: string; readonly ghost: Ghost };
}

export const useAttempt = create<Attempt>(() => ({ count: 0, steering: false }));

let nextBeat: ReturnType<typeof setTimeout> | undefined;

export function shownGame(slot: LabSlot = activeSlot()): Game | undefined {
  const { world } = shownRun(slot);
  return isSwarmWorld(world) ? world.game : undefined;
}

function isSteered({ lab, pane }: Run): boolean {
  return pane.edits.some((edit) => isSteering(lab, edit));
}

/** Whether the run was rewound, so that steering now would replace what was played. */
export function hasFuture(slot: LabSlot): boolean {
  const lastEdit = shownRun(slot).pane.edits.at(-1)?.tick ?? 0;
  return Math.max(lastEdit, slot.session.furthest) > tickOf(slot);
}

/** Ends the countdown and the steering, and leaves the run playing or paused as it is. */
function letGo(): void {
  clearTimeout(nextBeat);
  useAttempt.setState({ count: 0, steering: false });
}

export function halt(): void {
  letGo();
  if (activeSlot().playing) pause();
}

function countDown(count: number): void {
  halt();
  if (refusesToMove()) return;
  if (count > 0) {
    useAttempt.setState({ count });
    nextBeat = setTimeout(() => countDown(count - 1), BEAT);
  } else if (!shownRun(activeSlot()).outcome) {
    updateSlot({ playing: true, until: undefined });
    useAttempt.setState({ steering: true });
  }
}

/** Hands the player to the person at this step, after a countdown. */
export function goOn(): void {
  countDown(COUNT_FROM);
}

function startOver(seed?: number): void {
  const slot = activeSlot();
  const run = shownRun(slot);
  if (isSteered(run)) {
    const ghost = new Ghost(run.copyNear(0), slot.session.furthest);
    useAttempt.setState({ former: { work: slot.id, ghost } });
  }
  if (seed !== undefined || tickOf(slot) > 0 || run.pane.edits.length > 0) restart(seed);
}

/** Starts again at once. The attempt so far becomes the ghost, and Undo brings it back. */
export function retry(seed?: number): void {
  startOver(seed);
  countDown(0);
}

export function rewindToSting(): void {
  const sting = shownGame()?.stings.at(-1);
  if (!sting) return;
  seekTo(sting.tick - RUN_UP);
  goOn();
}

/** Plays what was recorded from this step, or from the beginning if this is its end. */
export function watch(): void {
  letGo();
  playUntil(activeSlot().session.furthest);
}

export function replay(): void {
  seekTo(0);
  watch();
}

/** Opens Playtest. A recorded game waits, unless the level has been edited since. */
export function begin(): void {
  const slot = activeSlot();
  const { lab, pane } = shownRun(slot);
  // Slow motion is kept.
  setSpeed(Math.min(slot.speed, paceOf(lab, slot.document)));
  const last = pane.edits.at(-1);
  if (last && isSteering(lab, last)) return;
  startOver();
  goOn();
}

/** Going to another lab or an experiment, or removing the player, ends Playtest and pauses the game. */
export function end(): void {
  letGo();
  const { labs, active, experiment } = useStore.getState();
  const slot = labs.swarm;
  if (!slot?.playtesting || (active === 'swarm' && !experiment && showsGame(slot))) return;
  putSlot({ ...slot, playtesting: false, playing: false });
}

/** Records a push of the stick, with y up, if the person is steering and it changes anything. */
export function steer(push: Point): void {
  const slot = activeSlot();
  const game = shownGame(slot);
  if (!useAttempt.getState().steering || !slot.playing || game?.player.bot !== NO_BOT) return;
  const action = steerToward(push.x, push.y);
  try {
    if (changesCourse(game, action) || hasFuture(slot)) recordSteering(action);
  } catch (error) {
    halt();
    notifyError(error);
  }
}

/** Whether a frame should read the pointer and the gamepad. */
export function isSteerDue(): boolean {
  const slot = activeSlot();
  const { lab, pane, tick } = shownRun(slot);
  const last = pane.edits.at(-1);
  return !last || !isSteering(lab, last) || tick - last.tick >= STEER_GAP || hasFuture(slot);
}

/** Call it in each frame: the page's other controls can also pause, rewind and play. */
export function followRun(): void {
  const slot = activeSlot();
  const { count, steering } = useAttempt.getState();
  const isOn = slot.playing && !shownRun(slot).outcome;
  if (steering) {
    if (!isOn) halt();
  } else if (isOn && slot.until === undefined && !hasFuture(slot)) {
    // The page's Play button has nothing recorded to show, so it means "go on".
    goOn();
  } else if (isOn && count > 0) letGo();
}
