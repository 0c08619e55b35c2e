import { addAgents, dragAgent, removeAgents } from './tools/agentTools.tsx';
import { paintCells } from './tools/paintTool.tsx';

export const TOOLS = [paintCells, addAgents, dragAgent, removeAgents];
