import { Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Plan } from '../../../experiments/plan.ts';
import { Button } from '../../../kit/Button.tsx';
import { Select } from '../../../kit/inputs.tsx';
import { singleClick } from '../singleClick.ts';
import { freeParameters } from './parameters.ts';

interface ParameterAdderProps {
  readonly plan: Plan;
  /** The list's name, and the word on the button. */
  readonly label: string;
  readonly verb: string;
  /** Whether to offer a parameter. By default all are. */
  readonly suits?: (plan: Plan, path: string) => boolean;
  readonly onAdd: (path: string) => void;
}

export function ParameterAdder({
  plan,
  label,
  verb,
  suits,
  onAdd,
}: ParameterAdderProps): ReactNode {
  const choices = useMemo(
    () => freeParameters(plan).filter(({ value }) => suits?.(plan, value) ?? true),
    [plan, suits],
  );
  const [picked, setPicked] = useState<string>();
  const path = (choices.find(({ value }) => value === picked) ?? choices.at(0))?.value;
  if (path === undefined) return null;
  return (
    <div className="design-row row">
      <Select label={label} value={path} choices={choices} onChange={setPicked} />
      <Button icon={Plus} onClick={singleClick(() => onAdd(path))}>
        {verb}
      </Button>
    </div>
  );
}
