import { counted } from '../../core/words.ts';
import './transport.css';
import { Dices, Pause, Play, Redo2, RotateCcw, StepBack, StepForward, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { rounded, withCommas } from '../../core/numbers.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { Slider } from '../../kit/Slider.tsx';
import { useFrames, useReadout } from '../../store/frames.ts';
import { freshSeed, redo, restart, undo } from '../../store/revisions.ts';
import { useSlot } from '../../store/store.ts';
import { cancelSeek, seekPosition, setSpeed, stepBy, togglePlay } from '../../store/transport.ts';
import { SPEEDS, speedStop } from './speeds.ts';

const SPEED_RANGE = { min: 0, max: SPEEDS.length - 1, step: 1 };

function Clock(): ReactNode {
  useReadout();
  const tick = useSlot(({ session }) => session.tick);
  return (
    <span className="clock">
      <span className="muted">Step</span> <strong data-testid="tick">{tick}</strong>
    </span>
  );
}

function RateReached(): ReactNode {
  const rate = useFrames((frames) => frames.rate);
  return <span className="rate">{rate > 0 && `reaching ${rounded(rate)}`}</span>;
}

function Speed(): ReactNode {
  const speed = useSlot((slot) => slot.speed);
  const text = speed === Infinity ? 'Full speed' : `${counted(speed, 'step')}/s`;
  return (
    <div className="speed">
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
    <div className="speed seeking">
      <progress
        aria-label={`Replaying to step ${withCommas(seek.target)}`}
        max={seek.target - seek.from}
        value={position - seek.from}
      />
      <span className="muted">to {withCommas(seek.target)}</span>
      <Button onClick={cancelSeek}>Cancel</Button>
    </div>
  );
}

export function Transport(): ReactNode {
  const playing = useSlot((slot) => slot.playing);
  const seeking = useSlot(({ seek }) => seek !== undefined);
  const canUndo = useSlot((slot) => slot.undo.length > 0);
  const canRedo = useSlot((slot) => slot.redo.length > 0);
  return (
    <div className="transport" role="group" aria-label="Transport">
      <div className="transport-buttons">
        <IconButton
          icon={RotateCcw}
          label="Restart"
          title="Restart with the same seed (R)"
          onClick={() => restart()}
        />
        <IconButton
          icon={Dices}
          label="New seed"
          title="Restart with a new seed (N)"
          onClick={() => restart(freshSeed())}
        />
        <IconButton
          icon={StepBack}
          label="Back"
          title="One step back (,)"
          onClick={() => stepBy(-1)}
        />
        <IconButton
          variant="primary"
          className="play"
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          onClick={togglePlay}
        />
        <IconButton
          icon={StepForward}
          label="Step"
          title="One step forward (.)"
          onClick={() => stepBy(1)}
        />
      </div>
      <Clock />
      {seeking ? <SeekProgress /> : <Speed />}
      <div className="transport-buttons undo">
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
      </div>
    </div>
  );
}
