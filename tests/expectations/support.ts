import { readFileSync } from 'node:fs';
import { activeSlot } from '../../src/store/store.ts';
import { openFresh } from '../store/support.ts';

export function readJson(path: string) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export function openScene(name: string) {
  openFresh(readJson(`scenarios/${name}.json`));
}

export const runs = () => activeSlot().session.runs;
export const steps = () => runs().map(({ world }) => world.tick);
export const strategies = () => activeSlot().params.map(({ strategy }) => strategy);
