import { expect, test } from 'vitest';
import { buildCommand } from '../support/command.ts';

const { emlab } = await buildCommand();

test('emlab run says why a wildfire on lava does not burn', async () => {
  const flows = ['lava', 'wildfire'].map((kind) => ({ kind, row: 25, column: 25 }));
  const settings = ['elevation={"rows":50,"columns":50}', `flows=${JSON.stringify(flows)}`];
  const words = settings.flatMap((setting) => ['--set', setting]);
  const { stderr } = await emlab('run', '--lab', 'terrain', '--steps', '200', ...words);
  expect(stderr).toContain('Wildfire cannot burn: its source is on lava.');
});
