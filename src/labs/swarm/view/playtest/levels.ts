/** The gallery's levels, from gentle to hard. */
export const LEVELS = [
  { scene: 'swarm-level-1-clover', title: 'Level 1: Clover' },
  { scene: 'swarm-level-2-two-hives', title: 'Level 2: Two hives' },
  { scene: 'swarm-level-3-palace-garden', title: 'Level 3: The palace garden' },
  { scene: 'swarm-level-4-long-grass', title: 'Level 4: The long grass' },
  { scene: 'swarm-level-5-dusk', title: 'Level 5: Dusk' },
  { scene: 'swarm-level-6-queens-night', title: 'Level 6: The queens’ night' },
];

/** The gallery's scene that follows the level with this title, if there is one. */
export function sceneAfter(title: string): string | undefined {
  return LEVELS.find((_, at) => LEVELS[at - 1]?.title === title)?.scene;
}
