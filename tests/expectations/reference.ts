// A pane's run as the manual describes it: one step at a time from step 0, with no checkpoints, no
// clock of its own and none of the code that plays runs in the product.
import { withSettings } from '../../src/core/params/paths.ts';
import { hashWorld } from '../../src/core/state/worlds.ts';

function make(lab, world, change) {
  if ('act' in change) return lab.actions.apply(world, change.act);
  const params = lab.params.parse(withSettings(world.params, change.set));
  for (const { path, living } of lab.populations ?? []) {
    if (path in change.set) world.params = { ...world.params, [path]: living(world) };
  }
  lab.setParams(world, params);
}

function* moments(lab, { seed, assets }, { setup, events, edits }) {
  const world = lab.create({ params: setup.params, seed, assets });
  const outcome = () =>
    lab.outcome?.(world) ?? lab.game?.outcome(world) ?? lab.programs?.stopped(world);
  const past = setup.placements.map((act) => ({ tick: 0, act }));
  for (const { act } of past) lab.actions.apply(world, act);
  let { params } = setup;
  let moment;
  for (let clock = 0; ; clock++) {
    let changed = !moment;
    if (clock > 0 && !outcome()) {
      lab.step(world, 1);
      changed = true;
    }
    let finished = world.tick < clock && outcome().reached;
    for (const change of [...events, ...edits].filter(({ tick }) => tick === clock)) {
      if ('set' in change) params = lab.params.parse(withSettings(params, change.set));
      finished ||= change.afterGoal && outcome()?.reached;
      if (finished) continue;
      world.tick = clock;
      make(lab, world, change);
      past.push(change);
      changed = true;
    }
    if (changed) {
      const metrics = lab.measure(world, [...past]);
      moment = {
        steps: world.tick,
        hash: hashWorld(lab, world),
        chart: [world.tick, ...lab.metrics.map(({ name }) => metrics[name])],
        reached: outcome()?.reached ?? false,
      };
    }
    yield { ...moment, params };
  }
}

const known = new WeakMap();

/** What the pane shows at each step of the shared clock, from 0 to `clock`. */
export function unbrokenRun(lab, document, pane, clock) {
  if (known.get(pane)?.seed !== document.seed) {
    known.set(pane, { seed: document.seed, source: moments(lab, document, pane), list: [] });
  }
  const { source, list } = known.get(pane);
  while (list.length <= clock) list.push(source.next().value);
  return list.slice(0, clock + 1);
}
