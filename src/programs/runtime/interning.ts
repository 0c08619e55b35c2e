/** The engine's one copy of this text, as it keeps for keys, which `===` compares by address. */
export const interned = (text: string): string => Object.keys({ [text]: true })[0];
