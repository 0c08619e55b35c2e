import { InputError, messageOf } from '../core/errors.ts';
import { type Notice, useStore } from './store.ts';

const MOST_SHOWN = 3;

let lastId = 0;

export function notify(tone: Notice['tone'], text: string, action?: Notice['action']): void {
  useStore.setState(({ notices }) => {
    const others = notices.filter((notice) => notice.text !== text);
    return { notices: [...others, { id: ++lastId, tone, text, action }].slice(-MOST_SHOWN) };
  });
}

export function dismiss(id: number): void {
  useStore.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Shows what went wrong. A fault of the program's own also goes to the console. */
export function notifyError(error: unknown): void {
  if (!(error instanceof InputError)) console.error(error);
  notify('error', messageOf(error));
}
