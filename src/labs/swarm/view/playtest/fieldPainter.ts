import { least, range } from 'd3-array';
import type { LiveRun } from '../../../../kit/labView.ts';
import { optionValue } from '../../../../kit/options.ts';
import { fillDiscs } from '../../../../kit/shapes.ts';
import { type Paint, type Pen, type Viewport, viewportOf } from '../../../../kit/viewport.ts';
import { activeSlot, type Point } from '../../../../store/store.ts';
import { type Game, isLeft } from '../../model/game/game.ts';
import { shortWay } from '../../model/geometry/torus.ts';
import type { SwarmParams } from '../../model/params.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { inkOn } from '../colors.ts';
import { paintQueenRings, worldPainter } from '../draw/painter.ts';
import { atEachImage, paintBody, paintGame } from '../draw/player.ts';
import { QUEEN_RINGS, SHADING } from '../options.ts';
import { useAttempt } from './attempt.ts';
import { frame, type Framing } from './camera.ts';
import { FOLLOW, GHOST } from './options.ts';
import { STICK_REACH, type TouchStick } from './pointer.ts';

/** World pixels from the player's edge to the arrow that points at the nearest flower. */
const ARROW_GAP = 22;

/** World pixels between the dots that show a scrolling field's motion. */
const DOT_SPACING = 80;

const COPIES_AT_A_CORNER = 4;

function paintDots(pen: Pen, view: Viewport, { width, height, background }: SwarmParams): void {
  const dotsIn = (from: number, to: number, size: number): number[] => {
    const first = Math.ceil(Math.max(0, from) / DOT_SPACING) * DOT_SPACING;
    return range(first, Math.min(size, to), DOT_SPACING);
  };
  pen.globalAlpha = 0.18;
  pen.fillStyle = inkOn(background);
  for (const x of dotsIn(view.minX, view.maxX, width)) {
    for (const y of dotsIn(view.minY, view.maxY, height)) pen.fillRect(x, y, 2, 2);
  }
}

function paintGhost(pen: Pen, { params, tick }: SwarmWorld, { player }: Game): void {
  const { former } = useAttempt.getState();
  const pose = optionValue(GHOST) && former?.work === activeSlot().id && former.ghost.poseAt(tick);
  if (!pose) return;
  pen.beginPath();
  pen.rect(0, 0, params.width, params.height);
  pen.clip();
  pen.globalAlpha = 0.4;
  atEachImage(pen, params, pose, 2 * player.radius, () =>
    paintBody(pen, player.radius, pose.heading, player.color),
  );
}

/** An arrow beside the player to the nearest flower, while that is out of view. */
function paintArrow(
  pen: Pen,
  { params }: SwarmWorld,
  game: Game,
  { player, tiles }: Framing,
): void {
  const [{ scaleX, scaleY }] = tiles;
  const ways = game.flowers.filter(isLeft).map(({ x, y, element }) => ({
    across: shortWay(x - game.x, params.width) * scaleX,
    down: shortWay(y - game.y, params.height) * scaleY,
    color: element.color,
  }));
  const way = least(ways, ({ across, down }) => Math.hypot(across, down));
  const { width, height } = pen.canvas;
  if (!way || (Math.abs(way.across) < width / 2 && Math.abs(way.down) < height / 2)) return;
  pen.setTransform(scaleX, 0, 0, scaleX, player.x, player.y);
  pen.rotate(Math.atan2(way.down, way.across));
  pen.translate(game.player.radius + ARROW_GAP, 0);
  pen.beginPath();
  for (const [x, y] of [
    [12, 0],
    [-2, 8],
    [2, 0],
    [-2, -8],
  ])
    pen.lineTo(x, y);
  pen.fillStyle = way.color;
  pen.fill();
}

function paintStick(pen: Pen, { base, tip }: TouchStick, color: string): void {
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.globalAlpha = 0.2;
  fillDiscs(pen, base, [STICK_REACH, color]);
  pen.globalAlpha = 0.5;
  fillDiscs(pen, tip, [STICK_REACH / 2, color]);
}

/** Paints one run's game on a canvas, and says where on it the player is, in CSS pixels. */
export function fieldPainter(
  run: LiveRun<SwarmWorld>,
  pen: Pen,
): (stick?: TouchStick) => Point | undefined {
  const painters = new Map<string, Paint>();
  const alone = (paint: () => void): void => {
    pen.save();
    paint();
    pen.restore();
  };
  return (stick) => {
    const { world } = run;
    const { game, params } = world;
    const { width, height } = pen.canvas;
    if (!game || width === 0 || height === 0) return undefined;
    const framing = frame(params, game, pen.canvas, devicePixelRatio, optionValue(FOLLOW));
    const shading = optionValue(SHADING);
    const sharers = framing.scrolls ? COPIES_AT_A_CORNER : 1;
    const key = `${shading} ${sharers}`;
    const paintWorld = painters.get(key) ?? worldPainter(run, shading, sharers);
    painters.set(key, paintWorld);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    for (const { scaleX, scaleY, offsetX, offsetY } of framing.tiles) {
      pen.setTransform(scaleX, 0, 0, scaleY, offsetX, offsetY);
      const viewport = viewportOf(pen, devicePixelRatio);
      alone(() => paintWorld(pen, viewport));
      if (framing.scrolls) alone(() => paintDots(pen, viewport, params));
      if (optionValue(QUEEN_RINGS)) alone(() => paintQueenRings(pen, viewport, world));
      alone(() => paintGhost(pen, world, game));
      alone(() => paintGame(pen, viewport, world));
    }
    if (framing.scrolls) alone(() => paintArrow(pen, world, game, framing));
    if (stick) alone(() => paintStick(pen, stick, game.player.color));
    return { x: framing.player.x / devicePixelRatio, y: framing.player.y / devicePixelRatio };
  };
}
