import { BringToFront, SendToBack } from 'lucide-react';
import type { ReactNode } from 'react';
import { newDocument } from '../../../core/document.ts';
import { childOf, isList } from '../../../core/paths.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Param, ParamsUnder } from '../../../kit/Param.tsx';
import { Section } from '../../../kit/Section.tsx';
import { openSaved } from '../../../store/documents.ts';
import { edit, freshSeed } from '../../../store/revisions.ts';
import { activeSlot } from '../../../store/store.ts';
import { swarm } from '../model/index.ts';
import { type Element, type SwarmParams, swarmParams, titleOf } from '../model/params.ts';
import { usePicked } from './inspect.ts';
import { asNewElement, duplicateOf, newBlossom, newInsects } from './tools/newElements.ts';
import './panel/panel.css';
import { PointControls } from './panel/PointControls.tsx';
import { detailOf } from './panel/words.ts';

function describe(element: Element): { title: string; detail?: string; color: string } {
  const color = element.kind === 'swarm' ? element.drone.color : element.color;
  return { title: titleOf(element), detail: detailOf(element), color };
}

/** A new document, so that it keeps nothing of the scene before: size, title or description. */
function startLevel(): void {
  const empty = newDocument(swarm, freshSeed(), swarmParams.parse({ elements: [] }));
  openSaved({ document: { ...empty, title: 'A new level' }, tick: 0 }, { playing: false });
}

/** Moves an element to the start or the end of the list. Each pane has its own values for it. */
function restack({ id }: Element, to: 'back' | 'front'): void {
  const { params, target } = activeSlot();
  const gesture = {};
  for (const [pane, { elements }] of params.entries()) {
    if ((target ?? pane) !== pane || !isList(elements)) continue;
    const index = elements.findIndex((each) => childOf(each, 'id') === id);
    if (index < 0) continue;
    const set =
      to === 'back'
        ? { elements: [elements[index], ...elements.toSpliced(index, 1)] }
        : { [`elements.${index}`]: null, 'elements.-': elements[index] };
    edit({ set }, { panes: [pane], gesture });
  }
}

interface ElementProps extends Pick<SwarmParams, 'elements'> {
  readonly element: Element;
  readonly path: string;
}

function ElementControls({ element, path, elements }: ElementProps): ReactNode {
  return (
    <>
      <ParamsUnder path={path} />
      <PointControls element={element} path={path} />
      {elements.length > 1 && (
        <div className="field-row">
          <span className="field-label">Drawing order</span>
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
        </div>
      )}
    </>
  );
}

export function Panel({ params }: { readonly params: SwarmParams }): ReactNode {
  const { elements, width, height } = params;
  const kinds = [
    { label: 'Swarm', make: () => asNewElement(newInsects(params, 'swarm', 100)) },
    { label: 'Bee', make: () => asNewElement(newInsects(params, 'bee', 1)) },
    { label: 'Beetle', make: () => asNewElement(newInsects(params, 'beetle', 1)) },
    { label: 'Flower', make: () => asNewElement(newBlossom(params, width / 2, height / 2)) },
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
          describe={describe}
          kinds={kinds}
          duplicate={(element) => asNewElement(duplicateOf(element))}
          body={(element, path) => <ElementControls {...{ element, path, elements }} />}
          reveal={usePicked()}
        />
      </Section>
      <Section title="Field">
        <Param path="width" />
        <Param path="height" />
        <Param path="background" />
      </Section>
    </>
  );
}
