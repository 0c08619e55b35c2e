import './transport.css';
import type { ReactNode } from 'react';
import { rounded, withCommas } from '../../core/text/numbers.ts';
import { clockText, timeText } from '../../core/text/time.ts';
import { counted } from '../../core/text/words.ts';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { Divider } from '../../kit/Divider.tsx';
import { Slider } from '../../kit/Slider.tsx';
import { useFrames, useReadout } from '../../store/frames.ts';
import { useSlot } from '../../store/store.ts';
import { seekPosition, setSpeed } from '../../store/transport.ts';
import { COMMANDS } from '../commands/index.ts';
import { secondsPerStep } from './clock.ts';
import { SPEEDS, speedStop } from './speeds.ts';

const SPEED_RANGE = { min: 0, max: SPEEDS.length - 1, step: 1 };

function Clock(): ReactNode {
  useReadout();
  const tick = useSlot(({ session }) => session.tick);
  const until = useSlot((slot) => slot.until);
  const seconds = useSlot(secondsPerStep);
  return (
    <span className={seconds ? 'clock timed' : 'clock'}>
      <CommandButton command={COMMANDS.goTo} />
      {seconds && <strong data-testid="time">{clockText(tick * seconds)}</strong>}
      <span className="muted">Step</span> <strong data-testid="tick">{tick}</strong>
      {until !== undefined && <span className="muted">of {until}</span>}
    </span>
  );
}

function RateReached(): ReactNode {
  const rate = useFrames((frames) => frames.rate);
  const seconds = useSlot(secondsPerStep);
  const reached = seconds ? timeText(rate * seconds) : rounded(rate);
  return <span className="rate">{rate > 0 && `reaching ${reached}`}</span>;
}

function Speed(): ReactNode {
  const speed = useSlot((slot) => slot.speed);
  const seconds = useSlot(secondsPerStep);
  const pace = seconds ? timeText(speed * seconds) : counted(speed, 'step');
  const text = speed === Infinity ? 'Full speed' : `${pace}/s`;
  return (
    <div className="speed row">
      <Slider
        aria-label="Steps a second"
        aria-valuetext={text}
        range={SPEED_RANGE}
        value={speedStop(speed)}
        onChange={(stop) => setSpeed(SPEEDS[stop])}
      />
      <span className="speed-text">
        {text} <RateReached />
      </span>
    </div>
  );
}

function SeekProgress(): ReactNode {
  useReadout();
  const seek = useSlot((slot) => slot.seek);
  const position = useSlot(seekPosition);
  if (!seek) return null;
  return (
    <div className="speed row seeking">
      <progress
        aria-label={`Replaying to step ${withCommas(seek.target)}`}
        max={seek.target - seek.from}
        value={position - seek.from}
      />
      <span className="muted">to {withCommas(seek.target)}</span>
      <CommandButton command={COMMANDS.cancelSeek} />
    </div>
  );
}

/** `charted` says that the chart lies under it, so that its top edge resizes the chart. */
export function Transport({ charted }: { readonly charted: boolean }): ReactNode {
  const playing = useSlot((slot) => slot.playing);
  const seeking = useSlot(({ seek }) => seek !== undefined);
  return (
    <div className="transport row" role="group" aria-label="Transport">
      {charted && <Divider of="chartHeight" />}
      <div className="transport-buttons row">
        <CommandButton command={COMMANDS.restart} />
        <CommandButton command={COMMANDS.newSeed} />
        <CommandButton command={COMMANDS.stepBack} />
        <CommandButton
          command={playing ? COMMANDS.pause : COMMANDS.play}
          variant="primary"
          className="play"
        />
        <CommandButton command={COMMANDS.step} />
      </div>
      <Clock />
      {seeking ? <SeekProgress /> : <Speed />}
      <div className="transport-buttons row undo">
        <CommandButton command={COMMANDS.undo} />
        <CommandButton command={COMMANDS.redo} />
      </div>
    </div>
  );
}
