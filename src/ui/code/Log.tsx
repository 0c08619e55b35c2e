import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { withCommas } from '../../core/text/numbers.ts';
import type { LogLine } from '../../core/ruleFault.ts';
import type { Run } from '../../core/run/run.ts';
import { useReadout } from '../../store/frames.ts';

const MOST_SHOWN = 200;

/** By program. A rewind restores a world that has logged nothing, so its earlier lines are kept here. */
const seen = new WeakMap<Run, Map<string, readonly LogLine[]>>();

function linesOf(run: Run, program: string): readonly LogLine[] {
  const fault = run.outcome?.fault;
  // The lines of the step that went wrong are gone from the world, and tell the most.
  const latest =
    fault?.place.program === program
      ? fault.log
      : (run.lab.programs?.log(run.world, program) ?? []);
  const logs = seen.get(run) ?? new Map<string, readonly LogLine[]>();
  const from = latest.at(0)?.tick ?? run.tick;
  const earlier = logs.get(program)?.filter(({ tick }) => tick < from) ?? [];
  const lines = [...earlier, ...latest].slice(-MOST_SHOWN);
  seen.set(run, logs.set(program, lines));
  return lines;
}

/** What a program has written with `log`. It takes no room until there is something. */
export function Log({ run, program }: { readonly run: Run; readonly program: string }): ReactNode {
  useReadout();
  const box = useRef<HTMLElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });
  const lines = linesOf(run, program);
  if (lines.length === 0) return null;
  return (
    <section
      ref={box}
      className="code-log"
      aria-label="Log"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
        follows.current = scrollTop + clientHeight >= scrollHeight - 2;
      }}
    >
      {lines.map(({ tick, text }, index) => (
        <p key={index}>
          <span className="muted">Step {withCommas(tick)}</span> <span>{text}</span>
        </p>
      ))}
    </section>
  );
}
