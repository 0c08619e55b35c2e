import { libraryScene } from '../../../files/programs/libraryScene.ts';
import type { LabView } from '../../../kit/labView.ts';
import { compileProgram } from '../../programs.ts';
import type { ModelAction } from '../model/actions.ts';
import { presentName } from '../../../programs/versions.ts';
import type { ModelWorld } from '../model/world.ts';
import { culprit, pick, pointerText } from './inspect.ts';
import { Legend } from './Legend.tsx';
import { drawingFault } from './looks.ts';
import { OPTIONS } from './options.tsx';
import { Actions, Panel } from './Panel.tsx';
import { pageOf } from './panel/notes.ts';
import { badge, summarise } from './panel/words.ts';
import { Scene } from './Scene.tsx';
import { TOOLS } from './tools.ts';

const view: LabView<ModelWorld, ModelAction> = {
  async opening() {
    const source = await import('../../../../scenarios/models/flocking.js?raw');
    return { default: libraryScene('flocking', source.default) };
  },
  async explanation(programs = {}) {
    const name = presentName(programs);
    return { default: pageOf(compileProgram(programs[name]), name) };
  },
  extent: ({ instance: { grid } }) => ({ width: grid.width, height: grid.height, yUp: true }),
  Scene,
  Panel,
  Actions,
  Legend,
  options: [OPTIONS],
  tools: TOOLS,
  pick,
  culprit,
  drawingFault,
  pointerText,
  badge,
  summarise,
};

export default view;
