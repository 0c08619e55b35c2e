import { drawFlower, reshapeFlower } from './tools/flowerTools.ts';
import { dragQueen, placeInsects } from './tools/insectTools.ts';

export const TOOLS = [dragQueen, placeInsects, drawFlower, reshapeFlower];
