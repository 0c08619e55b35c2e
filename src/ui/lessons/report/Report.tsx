import './report.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { messageOf } from '../../../core/errors.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { labOf, withCompiler } from '../../../labs/models.ts';
import { goalText } from '../../../lessons/goals.ts';
import {
  type Lesson,
  responseTo,
  type Setup,
  type Sheet,
  stepName,
} from '../../../lessons/lesson.ts';
import { readRun, worldOfStep } from '../../../lessons/setups.ts';
import { activeSlot } from '../../../store/store.ts';
import { figureOf } from './figures.ts';

/** A run that cannot be drawn costs its figure, and not the report. */
async function runFigure(lab: string, lesson: Lesson, run: Setup): Promise<ReactNode> {
  try {
    const { document, tick } = await withCompiler(() => readRun(lab, lesson, run));
    const { world, chart, alt, readings } = await figureOf({
      document: { ...document, title: '' },
      tick,
    });
    return (
      <figure>
        <div className="images">
          <img src={world} alt={alt} />
          {chart && <img src={chart} alt="The chart of this run" />}
        </div>
        <figcaption>
          <p>
            Seed {document.seed}, step {withCommas(tick)}.
          </p>
          {readings.map((line, pane) => (
            <p key={pane}>{line}</p>
          ))}
        </figcaption>
      </figure>
    );
  } catch (error) {
    return <p>Its run could not be drawn: {messageOf(error)}</p>;
  }
}

async function stepSection(
  lab: string,
  lesson: Lesson,
  sheet: Sheet,
  index: number,
): Promise<ReactNode> {
  const step = lesson.steps[index];
  const { question, goal } = step;
  const { answer = '', run, attempt } = responseTo(sheet, step) ?? {};
  if (!question && !goal) return null;
  return (
    <section key={step.id}>
      <h2>{stepName(lesson, index)}</h2>
      {goal && (
        <>
          <p className="asked">
            Goal: {goalText(labOf(worldOfStep(lab, lesson, index).document), goal)}.
          </p>
          <p className="typed">The goal was {attempt?.summary ?? 'not tried'}.</p>
          {attempt && (await runFigure(lab, lesson, attempt.run))}
        </>
      )}
      {question && (
        <>
          <p className="asked">
            {question.prediction && 'Prediction: '}
            {question.prompt}
          </p>
          <p className="typed">{answer.trim() || 'No answer.'}</p>
          {run && !question.prediction && (await runFigure(lab, lesson, run))}
        </>
      )}
    </section>
  );
}

/** Seen only on paper, in place of the page. It opens the browser's print dialog once its images are in. */
function Printed({ children }: { readonly children: ReactNode }): ReactNode {
  const report = useRef<HTMLElement>(null);
  useEffect(() => {
    const images = [...(report.current?.querySelectorAll('img') ?? [])];
    void Promise.allSettled(images.map((image) => image.decode())).then(
      () => report.current && print(),
    );
  }, [children]);
  return createPortal(
    <main ref={report} className="lesson-report">
      {children}
    </main>,
    document.body,
  );
}

export async function reportOn(lesson: Lesson, sheet: Sheet): Promise<ReactNode> {
  const { lab } = activeSlot().document;
  const sections = [];
  for (const index of lesson.steps.keys())
    sections.push(await stepSection(lab, lesson, sheet, index));
  return (
    <Printed>
      <h1>{lesson.title}</h1>
      <p>
        {[sheet.name.trim(), new Date().toLocaleDateString(undefined, { dateStyle: 'long' })]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {sections}
    </Printed>
  );
}
