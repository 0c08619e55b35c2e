import { Film, Gamepad2, Play, Rewind, RotateCcw, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised, counted } from '../../../../core/text/words.ts';
import { Button } from '../../../../kit/Button.tsx';
import { CommandButton } from '../../../../kit/CommandButton.tsx';
import type { PlaytestProps } from '../../../../kit/labView.ts';
import { shownRun } from '../../../../kit/panes.ts';
import { notifyError } from '../../../../store/notices.ts';
import { activeSlot, updateSlot } from '../../../../store/store.ts';
import { begin, goOn, replay, retry, rewindToSting, shownGame, watch } from './attempt.ts';
import { sceneAfter } from './levels.ts';
import type { Phase } from './phase.ts';
import { secondsPlayed } from './Scoreboard.tsx';
import { useLive } from './useLive.ts';

export function headline(): string {
  const { outcome } = shownRun(activeSlot());
  if (!outcome) return 'Paused';
  if (!outcome.reached) return 'Stopped';
  return outcome.verdict === 'won' ? 'Level won!' : 'Out of lives';
}

function result(): string {
  const game = shownGame();
  const { outcome } = shownRun(activeSlot());
  if (outcome && !outcome.reached) return capitalised(outcome.message);
  if (!game) return '';
  const { score, flowers, stings } = game;
  const collected =
    flowers.length > 0 ? `${score} of ${counted(flowers.length, 'flower')} in` : 'Lasted';
  const stung = stings.length > 0 ? counted(stings.length, 'sting') : 'no sting';
  return `${collected} ${secondsPlayed().toFixed(1)} s, with ${stung}`;
}

/** What a game that stands still offers. The first button is the one that Space presses. */
export function Card({
  phase,
  commands,
  openScene,
}: PlaytestProps & { readonly phase: Phase }): ReactNode {
  const [title, summary] = [useLive(headline), useLive(result)];
  const verdict = useLive(() => shownRun(activeSlot()).outcome?.verdict);
  const wasStung = useLive(() => Boolean(shownGame()?.stings.length));
  const nextScene = useLive(() => sceneAfter(activeSlot().document.title));
  const over = phase === 'over';

  async function playScene(name: string): Promise<void> {
    await openScene(name);
    updateSlot({ playtesting: true });
    begin();
  }

  return (
    <div className={`playtest-card card ${phase}`} data-verdict={verdict}>
      <h2>{title}</h2>
      <p>{summary}</p>
      <div className="playtest-choices">
        {phase === 'paused' && (
          <Button variant="primary" icon={Play} title="Space" onClick={goOn}>
            Go on
          </Button>
        )}
        {phase === 'rewound' && (
          <>
            <Button variant="primary" icon={Play} title="Space" onClick={watch}>
              Watch on
            </Button>
            <Button icon={Gamepad2} title="Replaces the rest of this game" onClick={goOn}>
              Go on from here
            </Button>
          </>
        )}
        <Button
          variant={over ? 'primary' : 'plain'}
          icon={RotateCcw}
          title="R"
          onClick={() => retry()}
        >
          Retry
        </Button>
        {wasStung && (
          <Button icon={Rewind} title="B" onClick={rewindToSting}>
            Back to before the sting
          </Button>
        )}
        {phase !== 'rewound' && (
          <Button icon={Film} onClick={replay}>
            Replay
          </Button>
        )}
        {verdict === 'won' && nextScene && (
          <Button icon={SkipForward} onClick={() => void playScene(nextScene).catch(notifyError)}>
            Next level
          </Button>
        )}
      </div>
      {over && (
        <div className="playtest-choices playtest-more">
          {[commands.share, commands.export, commands.difficulty].map((command) => (
            <CommandButton key={command.label} command={command} labelled variant="quiet" />
          ))}
        </div>
      )}
    </div>
  );
}
