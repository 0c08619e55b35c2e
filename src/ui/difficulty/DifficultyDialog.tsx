import './difficulty.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { Alert } from '../../kit/Alert.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { SegmentedRow } from '../../kit/inputs.tsx';
import type { DifficultyView } from '../../kit/labView.ts';
import { useLoaded } from '../../kit/useLoaded.ts';
import { loadView } from '../../labs/views.ts';
import { activeSlot } from '../../store/store.ts';
import { pause } from '../../store/transport.ts';
import { BotTable } from './BotTable.tsx';
import { botsOn } from './experiments.ts';
import { NextQuestions } from './NextQuestions.tsx';
import { useBotGames } from './useBotGames.ts';

const SEEDS = [50, 200, 1000].map((count) => ({ value: String(count), label: withCommas(count) }));

interface Level {
  readonly view: DifficultyView;
  readonly experiment: Experiment;
}

async function levelOnShow(): Promise<Level | undefined> {
  const slot = activeSlot();
  const { game } = await loadView(slot.document.lab);
  const view = (await game?.difficulty())?.default;
  return view && { view, experiment: botsOn(slot, view) };
}

function Findings({ view, experiment }: Level): ReactNode {
  const { cases, document } = experiment;
  const [seeds, setSeeds] = useState(SEEDS[0].value);
  const [bot, setBot] = useState(Math.floor(cases.length / 2));
  const plan = useMemo(
    () => new Plan({ ...experiment, trials: Number(seeds) }),
    [experiment, seeds],
  );
  const { games, cancel, failure } = useBotGames(plan);
  const byBot = useMemo(
    () => cases.map((_, index) => games.filter(({ row }) => plan.caseOf(row) === index)),
    [cases, games, plan],
  );
  const places = useMemo(() => byBot[bot].flatMap(({ setbacks }) => setbacks), [byBot, bot]);
  const bots = cases.map(({ name }, index) => ({ value: String(index), label: name }));
  const played = `${withCommas(games.length)} of ${withCommas(plan.rowCount)} games`;
  if (failure) return <Alert>{failure}</Alert>;
  return (
    <div className="difficulty">
      <div className="stack">
        <SegmentedRow label="Seeds" value={seeds} choices={SEEDS} onChange={setSeeds} />
        <div className="difficulty-progress row">
          {cancel && (
            <progress aria-label="Games played" value={games.length} max={plan.rowCount} />
          )}
          <span role={cancel ? undefined : 'status'}>{cancel ? played : `Played ${played}.`}</span>
          {cancel && <Button onClick={cancel}>Cancel</Button>}
        </div>
        <BotTable plan={plan} games={byBot} />
        <NextQuestions {...{ plan, view, bot }} />
      </div>
      <div className="stack">
        <SegmentedRow
          label="Bot"
          value={String(bot)}
          choices={bots}
          onChange={(value) => setBot(Number(value))}
        />
        <figure>
          <view.SetbackMap params={document.panes[0].setup.params} places={places} />
        </figure>
      </div>
    </div>
  );
}

export default function DifficultyDialog({ onClose }: DialogProps): ReactNode {
  useEffect(pause, []);
  const { value: level, error } = useLoaded(levelOnShow);
  return (
    <Dialog title="How hard is it?" wide onClose={onClose}>
      {error !== undefined && <Alert>{messageOf(error)}</Alert>}
      {level && <Findings {...level} />}
    </Dialog>
  );
}
