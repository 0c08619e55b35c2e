export { FileActions } from './FileActions.tsx';
export { saveRunNow } from './saving.ts';
export { startWork } from './startWork.ts';
