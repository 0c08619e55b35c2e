import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../core/text/numbers.ts';
import { Button } from '../../kit/Button.tsx';
import type { Setup } from '../../lessons/lesson.ts';
import { showRun } from './work.ts';

/** Reopens a run that an answer or a goal refers to. */
export function RunLink({ run, name }: { readonly run: Setup; readonly name: string }): ReactNode {
  return (
    <Button variant="quiet" className="link" icon={History} onClick={() => showRun(run)}>
      Show {name}, at step {withCommas(run.tick ?? 0)}
    </Button>
  );
}
