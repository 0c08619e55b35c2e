import { Plus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { MAX_PANES } from '../../../../core/limits.ts';
import { IconButton } from '../../../../kit/Button.tsx';
import { Swatch } from '../../../../kit/Legend.tsx';
import { usePaneColors } from '../../../../kit/panes.ts';
import { useMixed } from '../../../../kit/shownValues.ts';
import { Section } from '../../../../kit/Section.tsx';
import { setParam } from '../../../../store/revisions.ts';
import { useSlot } from '../../../../store/store.ts';
import { KNOWLEDGE, type Strategies } from '../../model/handle.ts';
import { addToRace, dropFromRace, plainRacers } from './racers.ts';

interface PickerProps {
  readonly strategies: Strategies;
  readonly current: string;
}

interface RowProps extends PickerProps {
  readonly name: string;
  readonly racing: boolean;
  /** The panes that the tick boxes stand for. */
  readonly racers: readonly number[];
  readonly group: string;
}

function StrategyRow({ strategies, name, current, racing, racers, group }: RowProps): ReactNode {
  const { label, help } = strategies[name];
  const params = useSlot((slot) => slot.params);
  const panes = params.flatMap(({ strategy }, pane) => (strategy === name ? [pane] : []));
  const colors = usePaneColors();
  const full = params.length >= MAX_PANES;
  const checked = racing ? panes.some((pane) => racers.includes(pane)) : name === current;
  const toggle = checked ? dropFromRace : addToRace;
  return (
    <div className="strategy">
      <label className="row" title={help}>
        <input
          type={racing ? 'checkbox' : 'radio'}
          name={group}
          aria-description={help}
          checked={checked}
          disabled={racing && full && !checked}
          onChange={() => (racing ? toggle(name) : setParam('strategy', name))}
        />
        <span>{label}</span>
        {params.length > 1 &&
          panes.map((pane) => <Swatch key={pane} shape="disc" color={colors[pane]} />)}
      </label>
      {!racing && (
        <IconButton
          icon={Plus}
          label={`Add ${label} to the race`}
          disabled={full}
          onClick={() => addToRace(name)}
        />
      )}
    </div>
  );
}

/** Tick boxes for who runs, while all panes of a race are being edited; otherwise radio buttons. */
export function StrategyPicker({ strategies, current }: PickerProps): ReactNode {
  const racing = useMixed('strategy');
  const group = useId();
  const document = useSlot((slot) => slot.document);
  const params = useSlot((slot) => slot.params);
  const racers = plainRacers({ document, params });
  return (
    <Section title={racing ? 'Strategies in the race' : 'Strategy'}>
      {Object.entries(KNOWLEDGE).map(([knows, phrase]) => (
        <fieldset key={knows}>
          <legend className="hint">Knows: {phrase}</legend>
          {Object.keys(strategies)
            .filter((name) => strategies[name].knows === knows)
            .map((name) => (
              <StrategyRow key={name} {...{ strategies, name, current, racing, racers, group }} />
            ))}
        </fieldset>
      ))}
      <p className="hint">
        {racing
          ? 'A strategy that you add starts from step 0 and catches up.'
          : strategies[current].help}
      </p>
    </Section>
  );
}
