import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lab } from '../../../core/lab.ts';
import { validate } from '../../../core/params/validate.ts';
import { withUnit } from '../../../core/text/words.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Check, Select } from '../../../kit/inputs.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { useJob } from '../../../kit/useJob.tsx';
import { labOf } from '../../../labs/models.ts';
import { checkGoal } from '../../../lessons/goals.ts';
import { type Condition, type Goal, MAX_ENTRIES, TICK } from '../../../lessons/lesson.ts';
import { breachOf } from '../../../lessons/locks.ts';
import { worldOfStep } from '../../../lessons/setups.ts';
import { tryOrNotify } from '../../../store/notices.ts';
import { useSlot } from '../../../store/store.ts';
import { presentRun } from '../work.ts';
import { Part, reviseStep } from './parts.tsx';
import type { StepProps } from './StepList.tsx';

const FIRST_DEADLINE = 500;

const BOUNDS = [
  { value: '>=', label: 'at least' },
  { value: '<=', label: 'at most' },
] as const;

const WHENS = [
  { value: 'by', label: 'At any step up to' },
  { value: 'at', label: 'Exactly at step' },
] as const;

interface ConditionProps {
  readonly lab: Lab;
  readonly condition: Condition;
  readonly onChange: (condition: Condition) => void;
  readonly onRemove: () => void;
}

function ConditionRow({ lab, condition, onChange, onRemove }: ConditionProps): ReactNode {
  const { metric, is, value } = condition;
  const metrics = lab.metrics.map((each) => ({ value: each.name, label: withUnit(each) }));
  const isKnown = metrics.some((each) => each.value === metric);
  return (
    <div className="row goal-terms">
      <Select
        label="Metric"
        value={metric}
        choices={isKnown ? metrics : [...metrics, { value: metric, label: metric }]}
        onChange={(chosen) => onChange({ ...condition, metric: chosen })}
      />
      <Select
        label="Bound"
        value={is}
        choices={BOUNDS}
        onChange={(chosen) => onChange({ ...condition, is: chosen })}
      />
      <NumberBox
        aria-label="Target"
        value={value}
        onCommit={(typed) => onChange({ ...condition, value: typed })}
      />
      <IconButton icon={X} label="Remove this condition" onClick={onRemove} />
    </div>
  );
}

/** Lets the teacher see that the goal is not met at the start, and that their own solution meets it. */
function Trial({ lesson, index, goal }: StepProps & { readonly goal: Goal }): ReactNode {
  const lab = useSlot(({ document }) => document.lab);
  const [result, setResult] = useState<{ goal: Goal; text: string }>();
  const [running, setRunning] = useState<AbortController>();
  const job = useJob();

  async function tryOut(): Promise<void> {
    const stop = new AbortController();
    setRunning(stop);
    const [set, present] = [worldOfStep(lab, lesson, index), presentRun()];
    const breach = breachOf(lesson.steps[index], set.document, present.document);
    const atStart = await checkGoal(goal, set, stop.signal);
    const own = breach
      ? `not allowed, since this step locks ${breach}`
      : (await checkGoal(goal, present, stop.signal)).summary;
    setResult({ goal, text: `Left alone, it is ${atStart.summary}. The present run is ${own}.` });
  }
  return (
    <>
      <div className="button-row">
        <Button
          onClick={() =>
            job.busy ? running?.abort(new DOMException('Stopped.')) : job.start(tryOut)
          }
        >
          {job.busy ? 'Stop trying' : 'Try the goal'}
        </Button>
      </div>
      <p role="status" className="hint">
        {!job.busy && result?.goal === goal && result.text}
      </p>
      {job.problem}
    </>
  );
}

export function GoalPart({ lesson, index }: StepProps): ReactNode {
  const world = worldOfStep(
    useSlot(({ document }) => document.lab),
    lesson,
    index,
  );
  const lab = labOf(world.document);
  const { goal, lock } = lesson.steps[index];
  const conditions = goal?.conditions ?? [];

  function setConditions(next: Condition[]): void {
    const usual = { when: 'by', tick: world.tick + FIRST_DEADLINE } as const;
    reviseStep(index, {
      goal: next.length > 0 ? { ...usual, ...goal, conditions: next } : undefined,
    });
  }
  function add(): void {
    // Without a lock, any world at all could meet the goal.
    if (!goal) reviseStep(index, { lock: true });
    setConditions([...conditions, { metric: lab.metrics[0].name, is: '>=', value: 0 }]);
  }
  function revise(changes: Partial<Goal>): void {
    if (goal) reviseStep(index, { goal: { ...goal, ...changes } });
  }
  function setTick(typed: number): void {
    tryOrNotify(() => revise({ tick: validate(TICK, typed, 'Step') }));
  }
  return (
    <Part title="Goal">
      {conditions.map((condition, at) => (
        <ConditionRow
          key={at}
          {...{ lab, condition }}
          onChange={(changed) => setConditions(conditions.with(at, changed))}
          onRemove={() => setConditions(conditions.toSpliced(at, 1))}
        />
      ))}
      <div className="button-row">
        <Button
          icon={Plus}
          disabled={conditions.length >= MAX_ENTRIES || lab.metrics.length === 0}
          onClick={add}
        >
          {goal ? 'Add a condition' : 'Set a goal'}
        </Button>
      </div>
      {goal && (
        <>
          <div className="row">
            <Select
              label="When"
              value={goal.when}
              choices={WHENS}
              onChange={(when) => revise({ when })}
            />
            <NumberBox aria-label="Step of the goal" integer value={goal.tick} onCommit={setTick} />
          </div>
          <Check
            checked={goal.fromStart ?? false}
            onChange={({ target }) => revise({ fromStart: target.checked })}
          >
            Judge the final settings from step 0, so that changes in mid-run do not help
          </Check>
          {!lock && (
            <p className="hint">Nothing is locked, so a student may change anything to meet it.</p>
          )}
          <Trial {...{ lesson, index, goal }} />
        </>
      )}
    </Part>
  );
}
