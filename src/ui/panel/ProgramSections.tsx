import type { ReactNode } from 'react';
import { ParamsUnder } from '../../kit/Param.tsx';
import { Section } from '../../kit/Section.tsx';
import { useSlot } from '../../store/store.ts';
import { programGroups } from '../parameterLists.ts';

/** The sliders of the user's programs that are in use in the panes that the side panel is set to. */
export function ProgramSections(): ReactNode {
  const lab = useSlot(({ session }) => session.lab);
  const params = useSlot((slot) => slot.params);
  const target = useSlot((slot) => slot.target);
  return programGroups(lab, target === undefined ? params : [params[target]]).map(
    ({ path, info }) => (
      <Section key={path} title={info?.label ?? path}>
        <ParamsUnder path={path} />
      </Section>
    ),
  );
}
