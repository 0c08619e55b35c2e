import { BringToFront, SendToBack } from 'lucide-react';
import type { ReactNode } from 'react';
import { newDocument } from '../../../core/document/document.ts';
import { childOf, isList } from '../../../core/params/paths.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { FieldRow } from '../../../kit/inputs.tsx';
import type { PanelProps } from '../../../kit/labView.ts';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Param, ParamsUnder } from '../../../kit/Param.tsx';
import { Section } from '../../../kit/Section.tsx';
import { openSaved } from '../../../store/documents.ts';
import { edit, freshSeed } from '../../../store/revisions.ts';
import { activeSlot, isChosen } from '../../../store/store.ts';
import { capitalised } from '../../../core/text/words.ts';
import { type Element, isPlayer, type Kinds, playerIn } from '../model/elements/kinds.ts';
import type { SwarmParams } from '../model/params.ts';
import type { SwarmWorld } from '../model/world.ts';
import { usePicked } from './inspect.ts';
import {
  asNewElement,
  duplicateOf,
  newBlossom,
  newInsects,
  newPlayer,
} from './tools/newElements.ts';
import './panel/panel.css';
import { PointControls } from './panel/PointControls.tsx';
import { QueenControl } from './panel/QueenControl.tsx';
import { ReadyMade } from './panel/ReadyMade.tsx';
import { describe } from './panel/words.ts';

/** Opens a new document, so the level keeps nothing of the last scene: size, title or description. */
function startLevel(): void {
  const { lab } = activeSlot().session;
  const empty = newDocument(lab, freshSeed(), lab.params.parse({ elements: [] }));
  openSaved({ document: { ...empty, title: 'A new level' }, tick: 0 }, { playing: false });
}

/** Moves an element to the start or the end of the list. Each pane keeps its own copy's values. */
function restack({ id }: Element, to: 'back' | 'front'): void {
  const { params, target } = activeSlot();
  const gesture = {};
  for (const [pane, { elements }] of params.entries()) {
    if (!isChosen({ target }, pane) || !isList(elements)) continue;
    const index = elements.findIndex((each) => childOf(each, 'id') === id);
    if (index < 0) continue;
    const set =
      to === 'back'
        ? { elements: [elements[index], ...elements.toSpliced(index, 1)] }
        : { [`elements.${index}`]: null, 'elements.-': elements[index] };
    edit({ set }, { panes: [pane], gesture });
  }
}

/** What changes the flight most comes first, and looks come last. */
const RANKS: Readonly<Record<string, number | undefined>> = {
  count: -2,
  drones: -2,
  drone: -1,
  maxTurnRate: -1,
  turnProbability: -1,
  color: 1,
};

function importance(path: string): number {
  return RANKS[path.slice(path.lastIndexOf('.') + 1)] ?? 0;
}

interface ElementProps extends Pick<SwarmParams, 'elements'> {
  readonly element: Element;
  readonly path: string;
  readonly kinds: Kinds;
}

function ElementControls({ element, path, elements, kinds }: ElementProps): ReactNode {
  return (
    <>
      <ParamsUnder path={path} rank={importance} />
      <QueenControl {...{ element, path, elements, kinds }} />
      <PointControls element={element} path={path} />
      {elements.length > 1 && !isPlayer(element) && (
        <FieldRow label="Drawing order">
          <IconButton
            icon={SendToBack}
            label="Draw it under the rest"
            disabled={element === elements[0]}
            onClick={() => restack(element, 'back')}
          />
          <IconButton
            icon={BringToFront}
            label="Draw it over the rest"
            disabled={element === elements.at(-1)}
            onClick={() => restack(element, 'front')}
          />
        </FieldRow>
      )}
    </>
  );
}

export function Panel({ run, params }: PanelProps<SwarmWorld>): ReactNode {
  const { elements, width, height } = params;
  const { kinds } = run.world;
  const swarmsFirst = kinds.toSorted((a, b) => b.breeds.length - a.breeds.length);
  const buttons = [
    ...swarmsFirst.map((kind) => ({
      label: kind.breeds[0].rule.program?.label ?? capitalised(kind.name),
      make: () => asNewElement(newInsects(params, kind)),
    })),
    { label: 'Flower', make: () => asNewElement(newBlossom(params, width / 2, height / 2)) },
    ...(playerIn(elements)
      ? []
      : [{ label: 'Player', make: () => asNewElement(newPlayer(params)) }]),
  ];
  return (
    <>
      <Section
        title="Elements"
        actions={
          <Button variant="quiet" title="Start again on an empty field" onClick={startLevel}>
            New level
          </Button>
        }
      >
        <ListEditor
          path="elements"
          entries={elements}
          describe={(element) => describe(kinds, element)}
          kinds={buttons}
          duplicate={(element) => asNewElement(duplicateOf(element))}
          isUnique={isPlayer}
          body={(element, path) => <ElementControls {...{ element, path, elements, kinds }} />}
          reveal={usePicked()}
        />
        <ReadyMade />
      </Section>
      <Section title="Field">
        <Param path="width" />
        <Param path="height" />
        <Param path="background" />
      </Section>
    </>
  );
}
