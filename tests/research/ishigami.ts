/** The exact indices of the Ishigami function, with normal noise of this deviation added. */
export function ishigamiShares(noise = 0) {
  const v1 = (1 + (0.1 * Math.PI ** 4) / 5) ** 2 / 2;
  const v2 = 49 / 8;
  const v13 = (0.01 * Math.PI ** 8 * 8) / 225;
  const all = v1 + v2 + v13 + noise ** 2;
  return {
    first: [v1 / all, v2 / all, 0],
    total: [(v1 + v13) / all, v2 / all, v13 / all],
    chance: noise ** 2 / all,
  };
}
