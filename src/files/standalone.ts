import { InputError } from '../core/errors.ts';
import { WORK_ELEMENT } from '../kinds/kindOf.ts';

/** The lab as one HTML file, holding this JSON in place of any that it held. */
export function pageWithWork(page: string, json: string): string {
  // In JSON a "<" can only be inside a string, and escaped it cannot end the element.
  const escaped = json.replaceAll('<', '\\u003c');
  return page.replace(
    WORK_ELEMENT,
    (_, start: string, _held, end: string) => start + escaped + end,
  );
}

/** The JSON that `pageWithWork` put in. */
export function workInPage(page: string): string {
  const json = WORK_ELEMENT.exec(page)?.[2];
  if (!json) throw new InputError('this is the lab itself, with no work in it');
  return json;
}
