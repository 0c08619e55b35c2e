import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LabDocument } from '../../../../core/document/document.ts';
import {
  freeProgramName,
  withRuleInUse,
  withSource,
} from '../../../../files/programs/putProgram.ts';
import { Button } from '../../../../kit/Button.tsx';
import type { BuiltInProgram } from '../../../../programs/support.ts';
import { notifyEditError } from '../../../../store/notices.ts';
import { restartOf } from '../../../../store/restarts.ts';
import { startAgain, withUndoPoint } from '../../../../store/revisions.ts';
import { activeSlot } from '../../../../store/store.ts';
import { compileProgram } from '../../../programs.ts';
import { READY_MADE } from '../../model/programs/readyMade.ts';

/** A document that already has this very code gets another element of it. */
function withBehaviour(
  document: LabDocument,
  { name: wish, source }: BuiltInProgram,
  pane?: number,
): LabDocument {
  const known = Object.entries(document.programs ?? {}).find(([, code]) => code === source);
  const name = known?.[0] ?? freeProgramName(document, wish);
  const panes = pane === undefined ? undefined : [pane];
  return withRuleInUse(withSource(document, name, source), name, { panes });
}

/** Like any change of code, it restarts the run. */
function add(behaviour: BuiltInProgram): void {
  const slot = activeSlot();
  try {
    const setup = restartOf(slot).document;
    const document = withBehaviour(setup, behaviour, slot.target);
    startAgain(withUndoPoint(slot), { document, tick: 0 });
  } catch (error) {
    notifyEditError(error);
  }
}

export default function ReadyMadeChoices({ onAdded }: { readonly onAdded: () => void }): ReactNode {
  return (
    <>
      <div className="button-row compact" role="group" aria-label="Insects that notice">
        {READY_MADE.map((behaviour) => (
          <Button
            key={behaviour.name}
            icon={Plus}
            title={compileProgram(behaviour.source).description}
            onClick={() => {
              add(behaviour);
              onAdded();
            }}
          >
            {behaviour.label}
          </Button>
        ))}
      </div>
      <p className="hint">
        Each is a program with its own sliders, which you can read in Code. Adding one restarts the
        run.
      </p>
    </>
  );
}
