// A model's parameters and actions, which its schemas alone do not give.
import fc from 'fast-check';
import { defaultParams, fieldTree } from '../../src/core/params/params.ts';

/** Those that restart the run stay low, since they size the world. */
export function modelParamsOf(lab) {
  const parts = fieldTree(lab, defaultParams(lab))
    .children()
    .map(({ path, info, restart }) => {
      if (info.control === 'toggle') return [path, fc.boolean()];
      if (info.control === 'choice')
        return [path, fc.constantFrom(...info.choices.map(({ value }) => value))];
      const { min, max, step } = info.slider;
      const stops = Math.floor((max - min) / step);
      const most = restart && max > 1 ? Math.min(stops, path === 'size' ? 0 : 8) : stops;
      return [path, fc.nat(most).map((stop) => Math.min(max, min + stop * step))];
    });
  return fc.record(Object.fromEntries(parts), { noNullPrototype: true });
}

/** Paint has only values that the model itself puts in the field. */
export function modelActionsOf(lab) {
  const [params] = fc.sample(modelParamsOf(lab), { numRuns: 1, seed: 1 });
  const world = lab.create({ params, seed: 1, assets: {} });
  lab.step(world, 2);
  const { cells, agents } = lab.toJson(world);
  const place = { x: fc.nat(12), y: fc.nat(12) };
  const tag = fc.nat(2);
  const agent = fc.oneof(fc.nat(12), fc.record({ tag }));
  const action = (type, parts) =>
    fc.record({ type: fc.constant(type), ...parts }, { noNullPrototype: true });
  const paints = Object.entries(cells).flatMap(([field, rows]) => {
    const fits = (value) =>
      lab.actions.schema.safeParse({ type: 'paint', field, value, x: 0, y: 0 }).success;
    const values = [...new Set(rows.flat())].slice(0, 4).filter(fits);
    if (values.length === 0) return [];
    return action('paint', {
      field: fc.constant(field),
      value: fc.constantFrom(...values),
      ...place,
      radius: fc.nat(3),
    });
  });
  return fc.oneof(
    ...paints,
    ...Object.keys(agents).map((kind) => action('add', { kind: fc.constant(kind), ...place, tag })),
    ...world.program.actions.map(({ name }) => action('press', { action: fc.constant(name) })),
    action('move', { agent, ...place }),
    action('remove', { agents: fc.array(agent, { maxLength: 3 }) }),
  );
}
