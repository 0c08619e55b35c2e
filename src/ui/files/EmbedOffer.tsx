import { CodeXml } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Field, fieldTree } from '../../core/params.ts';
import { pathName } from '../../core/pathNames.ts';
import { isList } from '../../core/paths.ts';
import { embedSnippet } from '../../files/embed.ts';
import { activeSlot } from '../../store/store.ts';
import { CopyBox } from './CopyBox.tsx';
import { Offer } from './Offer.tsx';

/** Entries of a list whose sliders are offered. Others can be typed into the snippet. */
const ENTRIES_OFFERED = 8;

interface SliderChoice {
  readonly path: string;
  readonly label: string;
}

/** The paths of the numbers under a field that have a slider. */
function slidersIn(field: Field): string[] {
  const { path, info, value } = field;
  if (info?.control === 'number') return value === undefined ? [] : [path];
  const inner = isList(value)
    ? value.slice(0, ENTRIES_OFFERED).flatMap((_, at) => field.child(String(at)) ?? [])
    : field.children();
  return inner.flatMap(slidersIn);
}

function currentSliders(): SliderChoice[] {
  const { session, params } = activeSlot();
  return fieldTree(session.lab, params[0])
    .children()
    .filter(({ restart }) => !restart)
    .flatMap(slidersIn)
    .map((path) => ({ path, label: pathName(session.lab, params[0], path) }));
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
      detail="An iframe with the world, the transport and the sliders that you choose."
    >
      {sliders.length > 0 && (
        <div className="slider-choices" role="group" aria-label="Sliders to show">
          {sliders.map(({ path, label }) => (
            <label key={path}>
              <input
                type="checkbox"
                checked={chosen.includes(path)}
                onChange={() => toggle(path)}
              />
              <span>{label}</span>
            </label>
          ))}
        </div>
      )}
      <CopyBox name="snippet" text={embedSnippet(site, fragment, title, chosen)} />
    </Offer>
  );
}
