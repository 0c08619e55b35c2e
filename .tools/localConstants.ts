// V8 treats a module's own `const` as fixed, and inlines a function in one at no cost. But it reads
// and checks an imported or exported name at each use, which nearly halves the speed of a model's
// inner loop. So each chunk gets a constant of its own for the models' constants that cross chunks.
import type { Plugin } from 'vite';

const HOT_MODULE = /\/src\/(core\/maths|programs\/runtime|labs\/\w+\/model)\//;
const LIST = /^(import|export) \{ (.+?) \}( from .+?)?;$/gm;

export function localConstants(): Plugin {
  const constants = new Set<string>();
  /** The bundler adds `$1` to a name that is taken. */
  const isConstant = (name: string): boolean => constants.has(name.replace(/\$\d+$/, ''));

  function withCopies(statement: string, keyword: string, list: string, from?: string): string {
    const imports = keyword === 'import';
    if (!imports && from) return statement;
    const copies: string[] = [];
    const entries = list.split(', ').map((entry) => {
      const [first, second = first] = entry.split(' as ');
      const local = imports ? second : first;
      if (!isConstant(local)) return entry;
      const shared = `${local}$${keyword}${copies.length}`;
      copies.push(imports ? `const ${local} = ${shared};` : `const ${shared} = ${local};`);
      return imports ? `${first} as ${shared}` : `${shared} as ${second}`;
    });
    return `${keyword} { ${entries.join(', ')} }${from ?? ''}; ${copies.join(' ')}`;
  }

  return {
    name: 'local-constants',
    apply: 'build',
    transform(code, id) {
      if (!HOT_MODULE.test(id)) return;
      for (const [, name] of code.matchAll(/^export const (\w+)/gm)) constants.add(name);
    },
    renderChunk: (code) => ({ code: code.replace(LIST, withCopies), map: null }),
  };
}

const OWN_IMPORT = /^import \{ (.+?) \}( from "\..+?");$/gm;

/**
 * The same for tests, where Vitest reads an imported name through a getter at each use, and long
 * simulations take several times as long. No module exports a variable or imports in a circle, so a
 * copy is always up to date.
 */
export function localImports(): Plugin {
  function withCopies(_statement: string, list: string, from: string): string {
    const names = list.split(', ').map((entry) => entry.split(' as '));
    const entries = names.map(([name, local = name]) => `${name} as ${local}$import`);
    const copies = names.map(([name, local = name]) => `${local} = ${local}$import`);
    return `import { ${entries.join(', ')} }${from}; const ${copies.join(', ')};`;
  }

  return {
    name: 'local-imports',
    transform: {
      filter: { id: /\.tsx?$/ },
      handler: (code) => ({ code: code.replace(OWN_IMPORT, withCopies), map: null }),
    },
  };
}
