import { quoted } from '../core/errors.ts';
import { fieldAt } from '../core/params/params.ts';
import { labOf } from '../labs/models.ts';
import type { Lesson, Question } from './lesson.ts';
import { worldOfStep } from './setups.ts';

/** Blank lines and repeats are left by editing, and are not offered. */
export function choicesOf({ choices = [] }: Question): string[] {
  return [...new Set(choices.map((choice) => choice.trim()).filter(Boolean))];
}

/** What would keep a student from doing this step as its teacher meant. */
export function problemsOfStep(labName: string, lesson: Lesson, index: number): string[] {
  const { controls = [], question, goal, lock, allow } = lesson.steps[index];
  const { document, tick } = worldOfStep(labName, lesson, index);
  const lab = labOf(document);
  const problems = controls
    .filter((path) => !document.panes.some(({ setup }) => fieldAt(lab, setup.params, path)))
    .map((path) => `Its world has no parameter ${quoted(path)}.`);
  if (question && !question.prompt.trim()) problems.push('Its question has no words.');
  if (question?.type === 'choice' && choicesOf(question).length < 2) {
    problems.push('Its question needs at least two choices.');
  }
  // A student who may write code can be asked to add the metric.
  const mayAddMetrics = !lock || allow?.includes('code');
  for (const { metric } of goal?.conditions ?? []) {
    if (lab.metrics.some(({ name }) => name === metric)) continue;
    if (mayAddMetrics && document.programs) continue;
    const names = lab.metrics.map(({ name }) => name).join(', ');
    problems.push(`Its world has no metric ${quoted(metric)}; the metrics are ${names}.`);
  }
  if (goal && goal.tick < tick) problems.push('Its goal ends before its world starts.');
  return problems;
}

export function problemsOf(lab: string, lesson: Lesson): string[] {
  return lesson.steps.flatMap((_, index) =>
    problemsOfStep(lab, lesson, index).map((problem) => `Step ${index + 1}: ${problem}`),
  );
}
