import { activeSlot, type CodeSlot, useStore } from './store.ts';

/** Opens the editor: on a rule's name or a draft's key, or else on the code that is in use. */
export function showCode(sheet?: string, focus?: CodeSlot['focus']): void {
  useStore.setState({ code: { work: activeSlot().id, sheet, focus } });
}

export function closeCode(): void {
  useStore.setState({ code: undefined });
}
