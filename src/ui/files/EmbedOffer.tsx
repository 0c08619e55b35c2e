import { CodeXml } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { fieldTree } from '../../core/params/params.ts';
import { pathName } from '../../core/params/pathNames.ts';
import { embedSnippet } from '../../files/embed.ts';
import { Check } from '../../kit/inputs.tsx';
import { activeSlot } from '../../store/store.ts';
import { leafFields, programGroups } from '../parameterLists.ts';
import { CopyBox } from './CopyBox.tsx';
import { Offer } from './Offer.tsx';

/** Entries of a list whose sliders are offered. Others can be typed into the snippet. */
const ENTRIES_OFFERED = 8;

/** The numbers that can change during a run, and every control of the programs in use. */
function currentSliders(): { path: string; label: string }[] {
  const { session, params } = activeSlot();
  const numbers = fieldTree(session.lab, params[0])
    .children()
    .flatMap((field) =>
      field.restart || field.path === 'programs' ? [] : [...leafFields(field, ENTRIES_OFFERED)],
    )
    .filter(({ info, value }) => info?.control === 'number' && value !== undefined);
  return [
    ...programGroups(session.lab, params).flatMap((group) => group.children()),
    ...numbers,
  ].map(({ path }) => ({ path, label: pathName(session.lab, params[0], path) }));
}

interface EmbedOfferProps {
  readonly site: string;
  readonly fragment: string;
  readonly title: string;
}

export function EmbedOffer({ site, fragment, title }: EmbedOfferProps): ReactNode {
  const [sliders] = useState(currentSliders);
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const toggle = (path: string): void =>
    setChosen(chosen.includes(path) ? chosen.filter((each) => each !== path) : [...chosen, path]);
  return (
    <Offer
      icon={CodeXml}
      title="In a course page"
      detail="An iframe with the world, the play controls and the sliders that you choose."
    >
      {sliders.length > 0 && (
        <div className="slider-choices" role="group" aria-label="Sliders to show">
          {sliders.map(({ path, label }) => (
            <Check key={path} checked={chosen.includes(path)} onChange={() => toggle(path)}>
              {label}
            </Check>
          ))}
        </div>
      )}
      <CopyBox name="snippet" text={embedSnippet(site, fragment, title, chosen)} />
    </Offer>
  );
}
