import { Flower, Ghost, Heart, LocateFixed, type LucideIcon, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { paceOf } from '../../../../core/document/games.ts';
import { withCommas } from '../../../../core/text/numbers.ts';
import { IconButton } from '../../../../kit/Button.tsx';
import type { Command } from '../../../../kit/command.ts';
import { CommandButton } from '../../../../kit/CommandButton.tsx';
import { type ToggleOption, useOption } from '../../../../kit/options.ts';
import { shownRun } from '../../../../kit/panes.ts';
import { setOption } from '../../../../store/looking.ts';
import { activeSlot } from '../../../../store/store.ts';
import { livesLeft } from '../../model/game/game.ts';
import { livesText } from '../panel/words.ts';
import { shownGame } from './attempt.ts';
import { FOLLOW, GHOST } from './options.ts';
import { useLive } from './useLive.ts';

/** More lives than this are shown as a number. */
const MOST_HEARTS = 5;

/** The time played, in seconds at the level's pace. */
export function secondsPlayed(): number {
  const slot = activeSlot();
  const { tick, lab } = shownRun(slot);
  return (tick - (shownGame()?.startedAt ?? 0)) / paceOf(lab, slot.document);
}

function Lives(): ReactNode {
  const lives = useLive(() => shownGame()?.player.lives ?? 0);
  const left = useLive(() => {
    const game = shownGame();
    return game ? livesLeft(game) : 0;
  });
  const many = lives > MOST_HEARTS;
  return (
    <span className="playtest-lives" role="img" aria-label={livesText(left)}>
      {Array.from({ length: many ? 1 : lives }, (_, life) => (
        <Heart key={life} className={life < left ? 'kept' : 'spent'} aria-hidden />
      ))}
      {many && withCommas(left)}
    </span>
  );
}

function Score(): ReactNode {
  const score = useLive(() => shownGame()?.score ?? 0);
  const flowers = useLive(() => shownGame()?.flowers.length ?? 0);
  if (flowers === 0) return null;
  return (
    <span key={score} className={score > 0 ? 'playtest-score raised' : 'playtest-score'}>
      <Flower role="img" aria-label="Flowers" />
      <span data-testid="score">{`${withCommas(score)} / ${withCommas(flowers)}`}</span>
    </span>
  );
}

function Clock(): ReactNode {
  const seconds = useLive(() => Math.floor(secondsPlayed()));
  return (
    <span>
      <Timer role="img" aria-label="Time" />
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}

function OptionButton({ option, icon }: { option: ToggleOption; icon: LucideIcon }): ReactNode {
  const on = useOption(option);
  return (
    <IconButton
      icon={icon}
      label={option.label}
      aria-pressed={on}
      onClick={() => setOption(option.id, !on)}
    />
  );
}

export function Scoreboard({ leave }: { readonly leave: Command }): ReactNode {
  return (
    <div className="playtest-bar">
      <div className="playtest-numbers">
        <Lives />
        <Score />
        <Clock />
      </div>
      <OptionButton option={GHOST} icon={Ghost} />
      <OptionButton option={FOLLOW} icon={LocateFixed} />
      <CommandButton command={leave} labelled variant="quiet" />
    </div>
  );
}
