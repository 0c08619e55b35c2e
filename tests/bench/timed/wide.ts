// Prints the names of the cases or, given a name and a scale, that case's timing.
import { ELEVATION_CASES } from './elevationFiles.ts';
import { SESSION_CASES, STEPPING_CASES } from './wideCases.ts';

const cases = { ...STEPPING_CASES, ...SESSION_CASES, ...ELEVATION_CASES };
const [name, scale] = process.argv.slice(2);
console.log(JSON.stringify(name ? await cases[name](Number(scale)) : Object.keys(cases)));
