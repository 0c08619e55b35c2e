import './playtest.css';
import { Gamepad2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../../../../kit/Button.tsx';
import type { LiveRun, PlaytestProps } from '../../../../kit/labView.ts';
import { shownRun } from '../../../../kit/panes.ts';
import { setParam } from '../../../../store/revisions.ts';
import { activeSlot } from '../../../../store/store.ts';
import { isPlayer } from '../../model/elements/kinds.ts';
import { NO_BOT } from '../../model/elements/player.ts';
import { isSwarmWorld, type SwarmWorld } from '../../model/world.ts';
import { standing } from '../panel/words.ts';
import { begin, end, goOn, shownGame, useAttempt } from './attempt.ts';
import { Card, headline } from './Card.tsx';
import { runField } from './field.ts';
import { phaseNow } from './phase.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { useLive } from './useLive.ts';

/** Steps for which the field's edge glows after a sting. */
const GLOW_STEPS = 40;

function isSwarmRun(run: LiveRun): run is LiveRun<SwarmWorld> {
  return isSwarmWorld(run.world);
}

function shownSwarm(): LiveRun<SwarmWorld> | undefined {
  const run: LiveRun = shownRun(activeSlot());
  return isSwarmRun(run) ? run : undefined;
}

function isJustStung(): boolean {
  const sting = shownGame()?.stings.at(-1);
  return sting !== undefined && shownRun(activeSlot()).tick - sting.tick < GLOW_STEPS;
}

function hasBot(): boolean {
  return (shownGame()?.player.bot ?? NO_BOT) !== NO_BOT;
}

function takeOver(): void {
  const index = shownSwarm()?.world.params.elements.findIndex(isPlayer);
  if (!hasBot() || setParam(`elements.${index}.bot`, NO_BOT)) goOn();
}

/** For a screen reader: it changes only when something happens. */
function news(): string {
  const game = shownGame();
  const isStill = ['paused', 'rewound', 'over'].includes(phaseNow());
  return `${isStill ? `${headline()}: ` : ''}${game ? standing(game) : ''}`;
}

function Hint(): ReactNode {
  return (
    <p className="playtest-hint">
      <span className="for-keys">
        Steer with the arrows, W A S D, a held mouse button or a gamepad. <kbd>Space</kbd> pauses,{' '}
        <kbd>R</kbd> retries, <kbd>B</kbd> goes back to before the sting.
      </span>
      <span className="for-touch">Drag anywhere on the field to steer.</span>
    </p>
  );
}

/** The level as a game. It covers the stage, and the side panel stays live beside it. */
export default function Playtest({ commands, openScene }: PlaytestProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const phase = useLive(phaseNow);
  const [stung, byBot, status] = [useLive(isJustStung), useLive(hasBot), useLive(news)];
  const count = useAttempt((attempt) => attempt.count);
  const moving = phase === 'steering' || phase === 'watching';

  useEffect(() => {
    const stop = new AbortController();
    if (canvas.current) runField(canvas.current, shownSwarm, stop.signal);
    canvas.current?.focus({ preventScroll: true });
    canvas.current?.scrollIntoView({ block: 'nearest' });
    begin();
    return () => {
      stop.abort();
      end();
    };
  }, []);

  // Otherwise Space would press whichever button was clicked last.
  const isPersons = phase === 'countdown' || phase === 'steering';
  useEffect(() => {
    if (isPersons) canvas.current?.focus({ preventScroll: true });
  }, [isPersons]);

  return (
    <section className="playtest" aria-label="Playtest" data-phase={phase}>
      <Scoreboard leave={commands.leave} />
      <div className={stung ? 'playtest-field stung' : 'playtest-field'}>
        <canvas
          ref={canvas}
          role="application"
          aria-label="Game"
          aria-description="Arrow keys steer, and Space pauses."
          tabIndex={0}
        />
        {count > 0 && (
          <p key={count} className="playtest-count">
            {count}
          </p>
        )}
        {moving && (byBot || phase === 'watching') && (
          <div className="playtest-banner card row">
            {byBot ? 'A bot is playing' : 'Replay'}
            <Button icon={Gamepad2} onClick={takeOver}>
              Take over
            </Button>
          </div>
        )}
        {!moving && count === 0 && <Card {...{ phase, commands, openScene }} />}
      </div>
      <Hint />
      <p className="visually-hidden" role="status">
        {status}
      </p>
    </section>
  );
}
