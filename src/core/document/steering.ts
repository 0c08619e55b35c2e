import type { Lab } from '../lab.ts';
import type { Change } from './change.ts';

export function isSteering(lab: Pick<Lab, 'actions'>, change: Change): boolean {
  return 'act' in change && lab.actions.steering?.read(change.act) !== undefined;
}
