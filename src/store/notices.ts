import { InputError, isMissingPart, messageOf, PART_MISSING } from '../core/errors.ts';
import { withPathNames } from '../core/params/pathNames.ts';
import { RuleFault } from '../core/ruleFault.ts';
import { reloadIfReachable, STILL_UNREACHABLE } from './reload.ts';
import { activeSlot, type Notice, useStore } from './store.ts';

const MOST_SHOWN = 3;

let lastId = 0;
/** The notice that says why the user's last file, link or value was refused. */
let refusalId: number | undefined;

/** Returns the notice's id. */
export function notify(tone: Notice['tone'], text: string, action?: Notice['action']): number {
  useStore.setState(({ notices }) => {
    const others = notices.filter((notice) => notice.text !== text);
    return { notices: [...others, { id: ++lastId, tone, text, action }].slice(-MOST_SHOWN) };
  });
  return lastId;
}

export function dismiss(id: number): void {
  useStore.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Takes down the last refusal. Call it when a file, a link or a change has been accepted. */
export function clearRefusal(): void {
  if (refusalId !== undefined) dismiss(refusalId);
  refusalId = undefined;
}

/** Says why the user's input was refused, in place of the last such message. */
export function notifyRefusal(text: string): void {
  clearRefusal();
  refusalId = notify('error', text);
}

function offerReload(text: string): void {
  const reload = async (): Promise<void> => {
    if (!(await reloadIfReachable())) offerReload(STILL_UNREACHABLE);
  };
  notify('error', text, { label: 'Reload', run: () => void reload() });
}

/** Shows what went wrong. A fault of the program's own also goes to the console. */
export function notifyError(error: unknown): void {
  if (isMissingPart(error)) {
    offerReload(PART_MISSING);
  } else if (error instanceof InputError || error instanceof RuleFault) {
    notifyRefusal(error.message);
  } else {
    console.error(error);
    notify('error', messageOf(error));
  }
}

/** Does what the user asked, or shows why it could not be done. */
export function tryOrNotify(action: () => void): void {
  try {
    action();
  } catch (error) {
    notifyError(error);
  }
}

/** As `notifyError`, for a change to the lab on show: parameters go by their names in the panel. */
export function notifyEditError(error: unknown): void {
  if (!(error instanceof InputError)) {
    notifyError(error);
    return;
  }
  const { session, params, target } = activeSlot();
  const numbered = /^pane (\d+): /.exec(error.message);
  const pane = numbered ? Number(numbered[1]) - 1 : (target ?? 0);
  notifyRefusal(withPathNames(session.lab, params[pane], error.message));
}
