import { judgeAll, type Judges } from '../challenges/marking.ts';
import type { LabDocument } from '../core/document/document.ts';
import { InputError, messageOf, quoted } from '../core/errors.ts';
import { childOf } from '../core/params/paths.ts';
import { validate } from '../core/params/validate.ts';
import { RuleFault } from '../core/ruleFault.ts';
import { parseJson } from '../core/text/parseJson.ts';
import { csvText, textCell } from '../experiments/cells.ts';
import type { Submission } from '../files/submissions/submission.ts';
import { withCompiler } from '../labs/models.ts';
import { checkGoal } from './goals.ts';
import { numberIn } from './handIn.ts';
import {
  type Goal,
  isAnswered,
  type Lesson,
  lessonOf,
  type Question,
  type Response,
  responseTo,
  type Setup,
  type Sheet,
  stepName,
  WRITTEN_LESSON,
} from './lesson.ts';
import { breachOf } from './locks.ts';
import { problemsOf } from './problems.ts';
import { readRun, worldOfStep } from './setups.ts';

const NOT_A_HAND_IN = 'this is not a file made by Hand in';

interface HandIn {
  readonly sheet: Sheet;
  /** How the student's copy of the lesson differs from the teacher's. */
  readonly remarks: string[];
}

function isFaultOfInput(error: unknown): boolean {
  return error instanceof InputError || error instanceof RuleFault;
}

function readHandIn(
  lab: string,
  lesson: Lesson,
  { text, problem, replacedBy }: Submission,
): HandIn {
  if (replacedBy) throw new InputError(`the same student later handed in ${replacedBy}`);
  if (problem) throw new InputError(problem);
  if (!text?.trimStart().startsWith('{')) throw new InputError(NOT_A_HAND_IN);
  const json = parseJson(text);
  const given = childOf(json, 'lesson');
  if (given === undefined) throw new InputError(NOT_A_HAND_IN);
  const { id, title, steps, handIn } = validate(WRITTEN_LESSON, given, 'lesson');
  if (childOf(json, 'lab') !== lab || (id !== lesson.id && title !== lesson.title)) {
    throw new InputError(`this is for another lesson, ${quoted(title)}`);
  }
  if (!handIn)
    throw new InputError('this is the lesson without answers: it was made by Save, not by Hand in');
  const remarks = lesson.steps.flatMap((step, index) => {
    const asked = steps.find((each) => each.id === step.id)?.question?.prompt;
    const isReworded = step.question && asked !== step.question.prompt;
    return isReworded && isAnswered(responseTo(handIn, step))
      ? `step ${index + 1} asked ${quoted(asked)}`
      : [];
  });
  if (title !== lesson.title) remarks.unshift(`its lesson is titled ${quoted(title)}`);
  return { sheet: handIn, remarks };
}

/** On one line. A number is written plainly, for a spreadsheet, unless it is unclear. */
function answerCell(question: Question, response: Response | undefined): string {
  const answer = response?.answer?.trim().replace(/\s*[\n\t]\s*/g, ' ') ?? '';
  try {
    return question.type === 'number' ? String(numberIn(answer, question)) : answer;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return answer;
  }
}

/** The columns that say who handed in, and how much. One for each question and goal follows. */
export const SUMMARY = ['file', 'author', 'name', 'status', 'answered', 'goalsMet'];

export function headerOf(lesson: Lesson): string[] {
  const columns = lesson.steps.flatMap(({ question, goal }, index) => {
    const name = stepName(lesson, index);
    const asked = question?.prediction ? 'prediction' : 'answer';
    return [question ? `${name} (${asked})` : [], goal ? `${name} (goal)` : []].flat();
  });
  return [...SUMMARY, ...columns, 'message'];
}

/** The table as a file in which no spreadsheet finds a formula. Numbers stay numbers. */
export function marksCsv(rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string =>
    /^-\d+(\.\d+)?(e[+-]\d+)?$/.test(text) ? text : textCell(text);
  return csvText(rows.map((row) => row.map(cell)));
}

/** What a worker does with each hand-in, in the page and in the command alike. */
export class Marker {
  private readonly lab: string;
  private readonly lesson: Lesson;

  constructor(document: LabDocument) {
    this.lab = document.lab;
    this.lesson = lessonOf(document);
  }

  async row(submission: Submission): Promise<string[]> {
    const { path, author } = submission;
    try {
      return [path, author, ...(await this.cells(readHandIn(this.lab, this.lesson, submission)))];
    } catch (error) {
      if (!isFaultOfInput(error)) throw error;
      const start = [path, author, '', 'refused'];
      return [
        ...start,
        ...headerOf(this.lesson).slice(start.length, -1).fill(''),
        messageOf(error),
      ];
    }
  }

  private async cells({ sheet, remarks }: HandIn): Promise<string[]> {
    const cells: string[] = [];
    let [answered, goalsMet] = [0, 0];
    for (const [index, step] of this.lesson.steps.entries()) {
      const response = responseTo(sheet, step);
      if (step.question) cells.push(answerCell(step.question, response));
      if (step.question && isAnswered(response)) {
        answered++;
        const isOpen = step.question.prediction && !response?.fixed;
        if (isOpen) remarks.push(`the prediction of step ${index + 1} was not fixed`);
      }
      if (!step.goal) continue;
      const { met, summary } = await this.judge(index, step.goal, response?.attempt?.run);
      cells.push(summary);
      if (met) goalsMet++;
    }
    return [sheet.name, 'ok', String(answered), String(goalsMet), ...cells, remarks.join('; ')];
  }

  /** By the teacher's goal and locks. Of the student's file, only the run is used. */
  private async judge(
    index: number,
    goal: Goal,
    run?: Setup,
  ): Promise<{ met: boolean; summary: string }> {
    const { lab, lesson } = this;
    if (!run) return { met: false, summary: 'not tried' };
    try {
      const saved = await withCompiler(() => readRun(lab, lesson, run));
      const { document: set } = await withCompiler(() => worldOfStep(lab, lesson, index));
      const breach = breachOf(lesson.steps[index], set, saved.document);
      if (breach) return { met: false, summary: `refused: this step locks ${breach}` };
      return await checkGoal(goal, saved);
    } catch (error) {
      if (!isFaultOfInput(error)) throw error;
      return { met: false, summary: `refused: ${messageOf(error)}` };
    }
  }
}

/**
 * A header, and then a row for each file, as plain text that is not yet safe for a spreadsheet. A
 * bad file gets a row with a message, and holds up no other.
 */
export async function markLessons(
  document: LabDocument,
  submissions: readonly Submission[],
  markers: Judges<Submission, string[]>,
): Promise<string[][]> {
  const lesson = lessonOf(document);
  const [problem] = await withCompiler(() => problemsOf(document.lab, lesson));
  if (problem) throw new InputError(`the lesson cannot be marked as it is. ${problem}`);
  return [headerOf(lesson), ...(await judgeAll(submissions, markers))];
}
