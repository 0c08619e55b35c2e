import { MousePointer2, Speech } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../kit/Button.tsx';
import type { LabView } from '../../kit/labView.ts';
import { setTool } from '../../store/looking.ts';
import { useSlot } from '../../store/store.ts';
import { announceSummary } from '../help/summary.ts';

const LOOK = { id: undefined, label: 'Pan and inspect', icon: MousePointer2 };

export function Toolbar({ view }: { readonly view: LabView }): ReactNode {
  const inHand = useSlot((slot) => slot.tool);
  return (
    <div className="toolbar" role="group" aria-label="Tools">
      {[LOOK, ...view.tools].map(({ id, label, icon }, index) => (
        <IconButton
          key={label}
          {...{ icon, label }}
          title={`${label} (${index + 1})`}
          aria-pressed={id === inHand}
          onClick={() => setTool(id)}
        />
      ))}
      <IconButton
        className="describe"
        icon={Speech}
        label="Describe the world"
        onClick={() => announceSummary(view)}
      />
    </div>
  );
}
