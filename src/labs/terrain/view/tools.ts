import { BRUSH_TOOLS } from './tools/brushes.ts';
import { fuelTool } from './tools/fuel.ts';
import { gaugeTool } from './tools/gaugeTool.tsx';
import { sourceTool } from './tools/sourceTool.ts';
import { WORK_TOOLS } from './tools/works.ts';

export const TOOLS = [sourceTool, ...BRUSH_TOOLS, ...WORK_TOOLS, gaugeTool, fuelTool];
