import { beginRound } from './monkey/chance.ts';
import { test } from './monkey/enclosure.ts';
import { ERRANDS, openScene } from './monkey/errands.ts';
import { LAB_MOVES, LABS, LEAVING_MOVES, makeMoves } from './monkey/moves.ts';
import { expectReplay, PATIENCE } from './monkey/replay.ts';
import { SMALL_SCENES } from './scenes.ts';
import { openLab } from './support/index.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);
const AFTER_AN_ERRAND = Math.ceil(ACTIONS / 20);

test.use({ actionTimeout: PATIENCE });
test.describe.configure({ timeout: 3 * PATIENCE + ACTIONS * 400 });

test(`after ${ACTIONS} random actions, every lab's saved run replays to its hash`, async ({
  page,
}) => {
  beginRound(0);
  await openLab(page, 'swarm');
  for (const scene of Object.values(SMALL_SCENES)) await openScene(page, scene, scene.title);
  await makeMoves(page, [...LAB_MOVES, ...LEAVING_MOVES], ACTIONS);
  for (const lab of LABS) await expectReplay(page, lab);
});

for (const [index, errand] of ERRANDS.entries()) {
  test(`the monkey ${errand.name}, and after ${AFTER_AN_ERRAND} random actions its run replays`, async ({
    page,
    server,
  }) => {
    beginRound(1 + index);
    await openLab(page, errand.scene.lab);
    await openScene(page, errand.scene, 'Errand');
    await errand.perform(page, server);
    await makeMoves(page, [...LAB_MOVES, ...errand.moves], AFTER_AN_ERRAND);
    await expectReplay(page, errand.scene.lab);
  });
}
