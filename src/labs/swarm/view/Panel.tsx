import { BringToFront, SendToBack, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../kit/Button.tsx';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Param, ParamsUnder } from '../../../kit/Param.tsx';
import { Section } from '../../../kit/Section.tsx';
import { edit, setParam } from '../../../store/revisions.ts';
import type { Element, SwarmParams } from '../model/params.ts';
import { usePicked } from './inspect.ts';
import { duplicateOf, newBlossom, newInsects } from './newElements.ts';
import './panel.css';
import { PointControls } from './PointControls.tsx';
import { detailOf, titleOf } from './words.ts';

function describe(element: Element): { title: string; detail?: string; color: string } {
  const color = element.kind === 'swarm' ? element.drone.color : element.color;
  return { title: titleOf(element), detail: detailOf(element), color };
}

/** The element that was clicked on the canvas, which a long list would make hard to find. */
function PickedElement({ elements }: Pick<SwarmParams, 'elements'>): ReactNode {
  const picked = usePicked();
  const index = picked ? elements.findIndex(({ id }) => id === picked.id) : -1;
  if (index < 0) return null;
  const [element, path] = [elements[index], `elements.${index}`];
  const actions = (
    <>
      <IconButton
        icon={SendToBack}
        label="Draw it under the rest"
        disabled={index === 0}
        onClick={() => setParam('elements', [element, ...elements.toSpliced(index, 1)])}
      />
      <IconButton
        icon={BringToFront}
        label="Draw it over the rest"
        disabled={index === elements.length - 1}
        onClick={() => edit({ set: { [path]: null, 'elements.-': element } })}
      />
      <IconButton icon={Trash2} label="Remove it" onClick={() => setParam(path, null)} />
    </>
  );
  return (
    <Section title={`Selected: ${titleOf(element)}`} actions={actions}>
      <ParamsUnder path={path} />
      <PointControls element={element} path={path} />
    </Section>
  );
}

export function Panel({ params }: { readonly params: SwarmParams }): ReactNode {
  const kinds = [
    { label: 'Swarm', make: () => newInsects(params, 'swarm', 100) },
    { label: 'Bee', make: () => newInsects(params, 'bee', 1) },
    { label: 'Beetle', make: () => newInsects(params, 'beetle', 1) },
    { label: 'Flower', make: () => newBlossom(params, params.width / 2, params.height / 2) },
  ];
  return (
    <>
      <PickedElement elements={params.elements} />
      <Section title="Elements">
        <ListEditor
          path="elements"
          entries={params.elements}
          describe={describe}
          kinds={kinds}
          duplicate={duplicateOf}
          extra={(element, path) => <PointControls element={element} path={path} />}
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
