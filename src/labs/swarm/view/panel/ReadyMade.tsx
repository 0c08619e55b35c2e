import { Eye } from 'lucide-react';
import { type ReactNode, Suspense, useRef, useState } from 'react';
import { Button } from '../../../../kit/Button.tsx';
import { lazyPart } from '../../../../kit/parts.tsx';

const Choices = lazyPart(() => import('./ReadyMadeChoices.tsx'));

/** Offers the ready-made behaviours. They bring the compiler, so they load only when asked for. */
export function ReadyMade(): ReactNode {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  // The chosen button goes with the list, and would take the keyboard's place with it.
  const close = (): void => {
    setOpen(false);
    toggle.current?.focus();
  };
  return (
    <>
      <div className="button-row compact">
        <Button
          ref={toggle}
          variant="quiet"
          icon={Eye}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          Insects that notice
        </Button>
      </div>
      {open && (
        <Suspense>
          <Choices onAdded={close} />
        </Suspense>
      )}
    </>
  );
}
