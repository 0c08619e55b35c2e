import { capitalised } from '../../core/text/words.ts';
import type { Argument, HostMember, HostValue } from '../host.ts';

/** `Robot` for `robot`. */
export function typeName(type: HostValue | undefined, nullable = false): string {
  const name =
    type === undefined
      ? 'void'
      : type === 'number' || type === 'boolean'
        ? type
        : capitalised(type);
  return nullable ? `${name} | null` : name;
}

function parameterList(takes: readonly Argument[] = []): string {
  const each = takes.map(
    ({ name, type, fallback }) => `${name}${fallback === undefined ? '' : '?'}: ${typeName(type)}`,
  );
  return `(${each.join(', ')})`;
}

/** What follows the name of a lab's member in TypeScript. */
export function signatureOf(member: HostMember<unknown>): string {
  switch (member.kind) {
    case 'property':
      return `: ${typeName(member.type, member.nullable)}`;
    case 'method':
      return `${parameterList(member.takes)}: ${typeName(member.gives, member.nullable)}`;
    case 'neighbors':
      return `(): ${typeName(member.of)}[]`;
    case 'search':
      return `${parameterList(member.takes)}: ${typeName(member.of)}[]`;
    case 'everyone':
      return `: readonly ${typeName(member.of)}[]`;
    case 'group':
      return `: { ${Object.entries(member.members)
        .map(([name, inner]) => name + signatureOf(inner))
        .join('; ')} }`;
  }
}
