import { Paintbrush } from 'lucide-react';
import type { ReactNode } from 'react';
import { alongCells } from '../../../../kit/alongCells.ts';
import type { Tool } from '../../../../kit/labView.ts';
import type { ModelAction } from '../../model/actions.ts';
import { gridOf, type ModelWorld } from '../../model/world.ts';
import { plainFields } from '../fields.ts';
import { useProgram } from '../shownModel.ts';
import { FieldSetting, settingOf } from './fieldSetting.tsx';

function Controls(): ReactNode {
  const program = useProgram();
  return <FieldSetting program={program} owner={gridOf(program)} />;
}

export const paintCells: Tool<ModelWorld, ModelAction> = {
  id: 'paint',
  label: 'Paint cells',
  icon: Paintbrush,
  help: 'Drag over the cells.',
  brush: { min: 0.5, max: 50, initial: 1.5 },
  options: [{ id: 'paint', Controls }],
  applies: ({ program }) => plainFields(gridOf(program)).length > 0,
  press: alongCells<ModelWorld, ModelAction>(
    ({ instance }) => instance.grid,
    (from, to, { run, radius }) => {
      const { program } = run.world;
      const setting = settingOf(program, gridOf(program));
      return (
        setting && { type: 'paint', field: setting.name, value: setting.value, ...from, to, radius }
      );
    },
  ),
};
