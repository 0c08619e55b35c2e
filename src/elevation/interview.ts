import { InputError, quoted, within } from '../core/errors.ts';
import type { Answers, Question } from '../core/formats.ts';
import { readNumber } from '../core/text/numbers.ts';
import type { Option } from './options.ts';

type OwnQuestion = Question & { readonly option: Option };

/**
 * Gathers what a file leaves unsaid, so that the user is asked everything at once. Until a question
 * is answered, its suggestion stands in and it is listed in `unanswered`.
 */
export class Interview {
  readonly unanswered: Question[] = [];
  /** What was assumed or changed on the way, for the user to hear of. */
  readonly notes: string[] = [];

  constructor(private readonly answers: Answers) {}

  has(option: Option): boolean {
    return Object.hasOwn(this.answers, option);
  }

  /** For an option that is never asked for. */
  given(option: Option): string | undefined {
    return this.has(option) ? this.answers[option].trim().toLowerCase() : undefined;
  }

  text(question: OwnQuestion): string {
    const answer = this.given(question.option);
    if (answer !== undefined) return answer;
    this.unanswered.push(question);
    return question.suggestion;
  }

  number(question: OwnQuestion): number {
    return answeredNumber(question.option, this.text(question));
  }

  /** `labels` has each choice's label by its value. */
  choice<Value extends string>(question: OwnQuestion, labels: Record<Value, string>): Value {
    const choices = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
    const isChoice = (text: string): text is Value => Object.hasOwn(labels, text);
    const answer = this.text({ ...question, choices });
    if (isChoice(answer)) return answer;
    return refuseAnswer(question.option, answer, `one of ${Object.keys(labels).join(', ')}`);
  }
}

export function refuseAnswer(option: Option, answer: unknown, expected: string): never {
  throw new InputError(`the answer to "${option}" is ${quoted(answer)}; expected ${expected}`);
}

export function answeredNumber(option: Option, answer: string): number {
  return within(`the answer to "${option}"`, () => readNumber(answer));
}
