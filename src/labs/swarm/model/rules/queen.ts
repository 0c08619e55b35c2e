import { bee } from './bee.ts';

/** A queen moves as a bee. */
export const queen: typeof bee = {
  ...bee,
  name: 'queen',
  marks: 'Q',
  defaults: { color: '#ff0000', speed: 2 },
};
