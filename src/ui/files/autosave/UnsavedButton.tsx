import './unsaved.css';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../kit/Button.tsx';
import { useStore } from '../../../store/store.ts';
import { useUnsaved, warnOfUnsaved } from './failure.ts';

/** Stays for as long as the work on show is not autosaved, and brings back the warning. */
export function UnsavedButton(): ReactNode {
  const id = useStore(({ experiment, labs, active }) => (experiment ?? labs[active])?.id ?? '');
  const unsaved = useUnsaved((failures) => failures[id] !== undefined);
  if (!unsaved) return null;
  return (
    <Button
      variant="quiet"
      className="unsaved"
      icon={TriangleAlert}
      title="This work is not being autosaved"
      onClick={() => warnOfUnsaved(id)}
    >
      Not saved
    </Button>
  );
}
