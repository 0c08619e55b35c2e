import { BRUSH_TOOLS } from './tools/brushes.ts';
import { sourceTool } from './tools/sourceTool.ts';

export const TOOLS = [sourceTool, ...BRUSH_TOOLS];
