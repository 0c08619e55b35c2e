import { useEffect, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { GameBatch, PlayedGame } from '../../experiments/games.ts';
import type { Plan } from '../../experiments/plan.ts';
import { schedule } from '../../experiments/schedule.ts';
import { startWorkers } from '../experiments/pool.ts';
import { finishOnWorkers } from '../../kit/workers.ts';

/** Milliseconds between renders while the games come in. */
const REDRAW = 300;

function playAll(
  plan: Plan,
  stop: AbortSignal,
  onBatch: (batch: GameBatch) => void,
): Promise<void> {
  const { caseCount, rowCount, experiment } = plan;
  const { workers, runners } = startWorkers(plan, rowCount);
  const allGames = schedule<GameBatch>({
    length: rowCount,
    workers: workers.length,
    // Seed by seed, so that after Cancel every bot has played about the same games.
    rowAt: (position) =>
      (position % caseCount) * experiment.trials + Math.floor(position / caseCount),
    run: async (rows, worker) => (await runners[worker]).playGames(rows),
    receive: (_, batch) => onBatch(batch),
  });
  return finishOnWorkers(workers, allGames, stop);
}

interface BotGames {
  readonly games: readonly PlayedGame[];
  /** Set only while they are being played. */
  readonly cancel?: () => void;
  readonly failure?: string;
}

/** Plays the plan's games on the experiments' workers, for as long as the component is mounted. */
export function useBotGames(plan: Plan): BotGames {
  const [state, setState] = useState<BotGames>({ games: [] });
  useEffect(() => {
    const stopper = new AbortController();
    const games: PlayedGame[] = [];
    let isCurrent = true;
    const show = (rest: Omit<BotGames, 'games'>): void => {
      if (isCurrent) setState({ games: games.toSorted((a, b) => a.row - b.row), ...rest });
    };
    const cancel = (): void => stopper.abort();
    const timer = setInterval(() => show({ cancel }), REDRAW);
    show({ cancel });
    void playAll(plan, stopper.signal, (batch) => games.push(...batch.games))
      .then(
        () => undefined,
        (error: unknown) => (stopper.signal.aborted ? undefined : messageOf(error)),
      )
      .then((failure) => {
        clearInterval(timer);
        return show({ failure });
      });
    return () => {
      isCurrent = false;
      cancel();
    };
  }, [plan]);
  return state;
}
