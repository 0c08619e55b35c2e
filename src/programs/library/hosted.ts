// Turns a lab's declarations into built-in names.
import type { Node } from 'acorn';
import type { Call, Context, Member, Members, Operand, Value } from '../check/context.ts';
import { neighborList, rangeSequence } from '../check/sequences.ts';
import { searched } from '../check/stacked.ts';
import {
  aBoolean,
  aNumber,
  colorFrom,
  finiteFrom,
  handleFrom,
  misfit,
  NO_VALUE,
  numberFrom,
  truthOf,
} from '../check/values.ts';
import { type Code, commas, js } from '../emit/code.ts';
import { fault } from '../emit/writer.ts';
import type {
  Argument,
  Host,
  HostMember,
  HostMembers,
  HostValue,
  Method,
  Property,
} from '../host.ts';
import { COST } from '../limits.ts';
import { named } from '../spelling.ts';
import { COLOR, type HandleShape, NULL, NULLISH, typeOf } from '../types.ts';
import { signatureOf } from './hostSignatures.ts';
import { type Owner, placeFrom } from './owners.ts';

const article = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** Adds the lab's globals and types to the context. Returns an owner for each type, the agent first. */
export function installHost(c: Context, host: Host): Owner[] {
  const names = [...new Set([host.agent, host.cell ?? host.agent, ...Object.keys(host.types)])];
  const owners = names.map((name, index): Owner => {
    const shape = {
      kind: 'handle',
      noun: article(name),
      plural: `${name}s`,
      removable: host.types[name].removable,
    } as const;
    const table = name === host.agent ? 'fields' : name === host.cell ? 'cellFields' : undefined;
    const fieldsAdvice =
      table && ` A field of your own is declared in \`export const ${table} = { … }\`.`;
    return { name, index, shape, traits: { members: new Map(), fieldsAdvice }, fields: new Map() };
  });

  function shapeNamed(type: HostValue): HandleShape {
    const shape = type === 'color' ? COLOR : owners.find(({ name }) => name === type)?.shape;
    if (!shape) throw new Error(`The ${host.lab} host has no type called ${type}.`);
    return shape;
  }

  function fromHost(code: Code, type: HostValue | undefined, nullable = false): Value {
    if (type === undefined) return NO_VALUE;
    if (type === 'number') return aNumber(code);
    if (type === 'boolean') return aBoolean(js`(!!${code})`);
    return {
      type: typeOf(shapeNamed(type), nullable ? NULL : 0),
      code: nullable ? js`(${code} < 0 ? null : ${code})` : code,
    };
  }

  function toHost(value: Operand, { name, type }: Argument, nullable = false): Code[] {
    if (type === 'number') return [finiteFrom(c, value, named(name))];
    if (type === 'boolean') return [js`+!!${truthOf(c, value)}`];
    if (type === 'place') return placeFrom(c, value);
    if (type === 'color') {
      const color = colorFrom(c, value);
      if (!nullable && value.literal === undefined)
        c.out.add(
          js`if (${color} < 0) ${fault(value.node, 'This should be a colour, but there is none.')};`,
        );
      return [color];
    }
    if (!nullable) return [handleFrom(c, value, shapeNamed(type))];
    if (value.type.plain & ~NULLISH || (value.type.shape && value.type.shape !== shapeNamed(type)))
      throw misfit(value, article(type));
    return [js`(${value.code} ?? -1)`];
  }

  function argumentsFor(takes: readonly Argument[], { args }: Call): Code[] {
    return takes.flatMap((argument, index) => {
      if (args[index]) return toHost(args[index], argument);
      return Array.from(
        { length: argument.type === 'place' ? 2 : 1 },
        () => js`${argument.fallback ?? 0}`,
      );
    });
  }

  function memberFor(
    name: string,
    path: string,
    declared: HostMember<unknown>,
    hasSelf: boolean,
  ): Member {
    const takes = ('takes' in declared && declared.takes) || [];
    const arity = [
      takes.filter(({ fallback }) => fallback === undefined).length,
      takes.length,
    ] as const;
    /** Notes the use, pays for it, and gives the first arguments of the lab's function. */
    const reach = (self: Operand, node: Node): Code => {
      c.region.readsWorld(path);
      if (declared.cost) c.out.pay(declared.cost, node);
      return js`world, ${hasSelf ? self.code : 0}`;
    };
    const property = ({ get, set, direct, type, nullable }: Property<unknown>): Member => ({
      read: (_, self, node) =>
        fromHost(c.out.temporary(js`${get}(${reach(self, node)})`), type, nullable),
      write:
        set &&
        ((_, self, value, node) => {
          c.region.changesWorld(node, `set ${named(name)}`);
          const target = reach(self, node);
          if (!direct) {
            const values = toHost(value, { name, type }, nullable);
            c.out.attempt(js`${set}(${target}, ${commas(values)})`, node);
            return;
          }
          const given = c.out.hold(numberFrom(c, value));
          // Adding 0 turns −0 into 0.
          c.out.add(js`if (${given} >= 0 && ${given} <= ${direct.max})
            ${direct.store}(${target}, ${given} + 0); else {`);
          finiteFrom(c, { ...aNumber(given), node: value.node }, named(name));
          c.out.add(js`meter.at = ${node.start}; ${set}(${target}, ${given}); }`);
        }),
    });
    const method = ({ call: callee, effect, gives, nullable }: Method<unknown>): Member => ({
      arity,
      call(_, call) {
        if (effect === 'changes') c.region.changesWorld(call.node, `call ${named(name)}`);
        const values = [reach(call.self, call.node), ...argumentsFor(takes, call)];
        return fromHost(
          c.out.attempt(js`${callee}(${commas(values)})`, call.node),
          gives,
          nullable,
        );
      },
    });
    const builtIn = (value: Value): Member => ({
      read: (_, self, node) => (reach(self, node), value),
    });

    switch (declared.kind) {
      case 'property':
        return property(declared);
      case 'method':
        return method(declared);
      case 'neighbors':
        return {
          call(_, { self, node }) {
            const offsets = c.out.attempt(js`${declared.offsets}(${reach(self, node)})`, node);
            return neighborList(c, typeOf(shapeNamed(declared.of)), self.code, offsets, node);
          },
        };
      case 'search':
        return {
          arity,
          call(_, call) {
            const values = [reach(call.self, call.node), js`found`, ...argumentsFor(takes, call)];
            return searched(c, typeOf(shapeNamed(declared.of)), call.node, (list) => {
              const { start, end } = list;
              c.out.add(js`found.top = ${start};`);
              const examined = c.out.attempt(js`${declared.find}(${commas(values)})`, call.node);
              c.out.add(js`${end} = found.top;`);
              c.out.pay(
                js`${COST.search} + (${examined} + 4 * (${end} - ${start})) * ${COST.entry}`,
                call.node,
              );
              c.out.add(list.ifRead(js`if (${end} - ${start} > 1) found.sort(${start}, ${end});`));
            });
          },
        };
      case 'everyone':
        return builtIn(
          c.builtIn(`the list ${named(name)}`, {
            members: new Map(),
            sequence(_, node) {
              c.region.readsWorld(path);
              return rangeSequence(
                c,
                typeOf(shapeNamed(declared.of)),
                js`${host.types[declared.of].count}(world)`,
                node,
              );
            },
          }),
        );
      case 'group':
        return builtIn(
          c.builtIn(named(name), {
            members: install(new Map(), declared.members, `${path}.`, false),
          }),
        );
    }
  }

  function install(
    members: Members,
    declared: HostMembers<unknown>,
    prefix: string,
    hasSelf: boolean,
  ): Members {
    for (const [name, member] of Object.entries(declared)) {
      members.set(name, {
        ...memberFor(name, prefix + name, member, hasSelf),
        signature: signatureOf(member),
      });
    }
    return members;
  }

  for (const owner of owners) {
    install(owner.traits.members, host.types[owner.name].members, `${owner.name}.`, true);
    c.traits.set(owner.shape, owner.traits);
  }
  install(c.globals, host.globals, '', false);
  return owners;
}
