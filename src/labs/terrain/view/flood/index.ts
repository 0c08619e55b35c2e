export { paintCaption } from './caption.ts';
export { pressGauge } from './gaugeEdits.ts';
export { gaugeSubject } from './gauges.ts';
export { lookOf } from './looks.ts';
export { paintStreaks } from './streaks.ts';
export { floodFacts, floodSummary, gaugeMarks } from './words.ts';
