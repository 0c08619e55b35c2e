import type { ReactNode } from 'react';
import { Segmented } from '../../../kit/inputs.tsx';
import type { PanelProps } from '../../../kit/labView.ts';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Param } from '../../../kit/Param.tsx';
import { Section } from '../../../kit/Section.tsx';
import { setParam } from '../../../store/revisions.ts';
import { isChosen, useSlot } from '../../../store/store.ts';
import { furnitureOf, type Rectangle } from '../model/room/furniture.ts';
import type { RobotsParams } from '../model/params.ts';
import type { RobotsWorld } from '../model/world.ts';
import { FURNITURE_COLOR } from './colors.ts';
import { StrategyPicker } from './race/StrategyPicker.tsx';

const LAYOUTS = [
  { value: 'none', label: 'None' },
  { value: 'random', label: 'Random', help: 'One rectangle, drawn from the seed.' },
  { value: 'drawn', label: 'Drawn', help: 'Pieces that you draw on the floor or list here.' },
];

function middlePiece({ width, height }: RobotsParams): Rectangle {
  const [x, y] = [Math.floor(width * 0.4), Math.floor(height * 0.4)];
  return { x, y, width: Math.ceil(width / 5), height: Math.ceil(height / 5) };
}

function layoutOf(furniture: unknown): string {
  return typeof furniture === 'string' ? furniture : 'drawn';
}

function Furniture({ run, params }: PanelProps<RobotsWorld>): ReactNode {
  const { furniture } = params;
  const mixed = useSlot(
    (slot) =>
      slot.target === undefined &&
      slot.params.some((each) => layoutOf(each.furniture) !== layoutOf(furniture)),
  );
  return (
    <Section title="Furniture">
      <Segmented
        label="Furniture"
        choices={LAYOUTS}
        value={mixed ? undefined : layoutOf(furniture)}
        onChange={(layout) =>
          setParam('furniture', layout === 'drawn' ? furnitureOf(params, run.world.seed) : layout)
        }
      />
      {typeof furniture !== 'string' && (
        <ListEditor
          path="furniture"
          entries={furniture}
          describe={({ x, y, width, height }, index) => ({
            title: `Piece ${index + 1}`,
            detail: `${width} × ${height} at ${x}, ${y}`,
            color: FURNITURE_COLOR,
          })}
          kinds={[{ label: 'Piece', make: () => middlePiece(params) }]}
        />
      )}
    </Section>
  );
}

export function Panel({ run, params }: PanelProps<RobotsWorld>): ReactNode {
  const { strategies } = run.world;
  const anyFaulty = useSlot((slot) =>
    slot.params.some(
      ({ strategy }, pane) => strategies[String(strategy)].faulty && isChosen(slot, pane),
    ),
  );
  return (
    <>
      <Section title="Robots">
        <Param path="robots" />
        <Param path="speed" />
        <Param path="capacity" />
        {anyFaulty && <Param path="faultProbability" />}
      </Section>
      <StrategyPicker strategies={strategies} current={params.strategy} />
      <Section title="Room">
        <Param path="coverage" />
        <Param path="width" />
        <Param path="height" />
        <Param path="dirt" />
      </Section>
      <Furniture {...{ run, params }} />
    </>
  );
}
