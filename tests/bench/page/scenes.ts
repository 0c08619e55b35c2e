import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, openFile, openScenario, play } from '../../browser/support/index.ts';
import { openingScene } from '../groups/seek.ts';
import { beeText } from '../timed/wideCases.ts';
import { arrive } from './site.ts';

export interface Scene {
  readonly lab: string;
  readonly params?: object;
  readonly panes?: readonly object[];
  readonly programs?: Readonly<Record<string, string>>;
  readonly seed?: number;
  /** Steps a second. */
  readonly speed?: number;
}

function opening(lab: string): Scene {
  return JSON.parse(readFileSync(openingScene(lab), 'utf8'));
}

export function libraryModel(name: string, params: object): Scene {
  const source = readFileSync(`scenarios/models/${name}.js`, 'utf8');
  return { lab: 'models', programs: { [name]: source }, params };
}

/** What each lab opens on, but for the robots, who get more dirt than they can lift in an hour. */
export function endlessScenes(): Scene[] {
  const hall = { width: 400, height: 400, robots: 10, dirt: 1_000_000, coverage: 1 };
  return [
    opening('swarm'),
    opening('termites'),
    { lab: 'robots', params: hall },
    opening('terrain'),
  ];
}

/** Opens a scene as a file. It plays at once. */
export async function show(page: Page, scene: Scene) {
  const title = 'Benchmark';
  await arrive(page, scene.lab);
  await openScenario(page, { seed: 1, ...scene, title });
  await page.getByTestId('title').getByText(title).waitFor();
}

/** Opens a text file of so many bees, each an element of its own. */
export async function openBees(page: Page, count: number): Promise<void> {
  await arrive(page, 'swarm');
  await openFile(page, 'bees.txt', beeText(count));
  await page.getByTestId('title').getByText('bees').waitFor();
}

/** Opens an elevation file under the flows on show, with the suggested answer to any question. */
export async function openLand(page: Page, path: string): Promise<void> {
  const opened = button(page, 'Generate land instead');
  await openFile(page, path);
  await opened.or(button(page, 'Continue')).waitFor();
  if (!(await opened.isVisible())) await button(page, 'Continue').click();
  await opened.waitFor();
}

export function slider(page: Page, name: string) {
  return page.getByRole('slider', { name, exact: true }).first();
}

export async function atFullSpeed(page: Page): Promise<void> {
  await slider(page, 'Steps a second').press('End');
  await play(page);
}
