import { type ReactNode, useMemo } from 'react';
import { labelOf } from '../../../core/text/words.ts';
import { OptionControl } from '../../../kit/OptionControl.tsx';
import {
  type ChoiceOption,
  type OwnControls,
  TRAIL_LENGTH,
  TRAILS,
  useOption,
} from '../../../kit/options.ts';
import { useTheme } from '../../../store/preferences.ts';
import { gridOf, kindsOf } from '../model/world.ts';
import { plainFields } from './fields.ts';
import { inWords } from './legend/entries.ts';
import { fieldKey, type Style } from './looks.ts';
import { useProgram } from './shownModel.ts';

const OWN_COLORS = { value: '', label: 'Default' };

const COLOR_BY: ChoiceOption = {
  id: 'colorBy',
  label: 'Colour by',
  initial: '',
  choices: [OWN_COLORS],
};

export function useStyle(): Style {
  const [theme, colorBy] = [useTheme(), useOption(COLOR_BY)];
  return useMemo(() => ({ theme, colorBy }), [theme, colorBy]);
}

function Controls(): ReactNode {
  const program = useProgram();
  const trails = useOption(TRAILS);
  const hasAgents = kindsOf(program).length > 0;
  const fields = program.owners.flatMap((owner) =>
    plainFields(owner).map(({ name }) => ({
      value: fieldKey(owner, name),
      label: `${owner === gridOf(program) ? 'Cells' : labelOf(owner.name)}: ${inWords(name)}`,
    })),
  );
  return (
    <>
      <OptionControl option={{ ...COLOR_BY, choices: [OWN_COLORS, ...fields] }} />
      {hasAgents && <OptionControl option={TRAILS} />}
      {hasAgents && trails && <OptionControl option={TRAIL_LENGTH} />}
    </>
  );
}

export const OPTIONS: OwnControls = { id: 'view', Controls };
