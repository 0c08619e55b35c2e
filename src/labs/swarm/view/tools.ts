import { drawFlower, reshapeFlower } from './tools/flowerTools.ts';
import { dragQueen, placeInsects } from './tools/insectTools.ts';
import { placePlayer } from './tools/playerTool.ts';

export const TOOLS = [dragQueen, placeInsects, drawFlower, reshapeFlower, placePlayer];
