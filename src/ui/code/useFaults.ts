import { useEffect } from 'react';
import type { RuleFault } from '../../core/ruleFault.ts';
import type { LabView } from '../../kit/labView.ts';
import { showCode } from '../../store/code.ts';
import { onFrame } from '../../store/frames.ts';
import { select } from '../../store/looking.ts';
import { activeSlot } from '../../store/store.ts';
import { seekTo } from '../../store/transport.ts';
import { embedding } from '../embed.ts';

/** Each fault pauses the lab once, so that Play goes on with the other panes. */
const shown = new WeakSet<RuleFault>();

function showNewFault(view: LabView): void {
  const { session, seek } = activeSlot();
  for (const [pane, run] of session.runs.entries()) {
    const fault = session.lab.programs && run.outcome?.fault;
    if (!fault || shown.has(fault) || seek) continue;
    shown.add(fault);
    seekTo(run.tick);
    const subject = view.culprit?.(run.world, fault.place);
    if (subject) select({ pane, subject, follow: false });
    // Other code must not slide under the keys of someone who is typing.
    const isTyping = document.activeElement?.matches('.code-text');
    if (!embedding() && !isTyping) showCode(fault.place.program);
  }
}

/** When a program goes wrong, pauses every pane on its last whole step, and shows the line and the agent. */
export function useFaults(view: LabView): void {
  useEffect(() => onFrame(() => showNewFault(view)), [view]);
}
