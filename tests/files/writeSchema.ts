// Publishes the JSON Schema after a change of a lab's tables: `npx tsx tests/files/writeSchema.ts`.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { scenarioSchema } from '../../src/files/schema.ts';

const PATH = 'public/scenario.schema.json';

writeFileSync(PATH, JSON.stringify(scenarioSchema()));
execFileSync('npx', ['oxfmt', PATH]);
