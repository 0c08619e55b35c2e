// The project's own lint rules: which layer may import which, and arithmetic that is exact.
import { dirname, posix, relative, resolve, sep } from 'node:path';

const ANY_SCREEN = /^(react|react-dom|react-konva|konva|zustand|three|lucide-react)(\/|$)/;
const NODE = /^node:/;

const LOGIC = [
  'core',
  'programs',
  'kinds',
  'elevation',
  'places',
  'labs/all',
  'labs/censuses',
  'labs/models',
  'labs/programs',
  'files',
  'experiments',
  'lessons',
  'challenges',
  'labs/entries',
];
const PAGE = [...LOGIC, 'store', 'kit'];

/** What each part of `src` may import beside itself. `labs/*` in a lab means that same lab. */
const LAYERS = {
  core: { imports: [], bans: [ANY_SCREEN, NODE] },
  programs: { imports: ['core'], bans: [ANY_SCREEN, NODE] },
  kinds: { imports: ['core'], bans: [ANY_SCREEN, NODE] },
  elevation: { imports: ['core', 'kinds'], bans: [ANY_SCREEN, NODE] },
  places: { imports: ['core', 'elevation'], bans: [ANY_SCREEN, NODE] },
  'labs/*/model': {
    imports: ['core', 'programs', 'elevation', 'places'],
    bans: [ANY_SCREEN, NODE],
  },
  'labs/loaded': { imports: ['core'], bans: [ANY_SCREEN, NODE] },
  'labs/all': { imports: ['core', 'labs/loaded', 'labs/*/model'], bans: [ANY_SCREEN, NODE] },
  'labs/censuses': { imports: ['core', 'labs/*/model'], bans: [ANY_SCREEN, NODE] },
  'labs/models': {
    imports: ['core', 'labs/all', 'labs/loaded', 'labs/programs', 'labs/*/model'],
    bans: [ANY_SCREEN, NODE],
  },
  experiments: { imports: ['core', 'labs/all', 'labs/models'], bans: [ANY_SCREEN, NODE] },
  'labs/programs': { imports: ['core', 'programs', 'labs/*/model'], bans: [ANY_SCREEN, NODE] },
  files: { imports: LOGIC, bans: [ANY_SCREEN, NODE] },
  challenges: { imports: LOGIC, bans: [ANY_SCREEN, NODE] },
  'labs/entries': { imports: ['core', 'programs', 'labs/*/model'], bans: [ANY_SCREEN, NODE] },
  lessons: { imports: LOGIC, bans: [ANY_SCREEN, NODE] },
  index: { imports: [...LOGIC, 'labs/*/model'], bans: [ANY_SCREEN, NODE] },
  cli: { imports: LOGIC, bans: [ANY_SCREEN] },
  store: { imports: LOGIC, bans: [NODE] },
  kit: { imports: PAGE, bans: [NODE] },
  'labs/*/view': { imports: [...PAGE, 'labs/*/model'], bans: [NODE] },
  'labs/views': { imports: [...PAGE, 'labs/loaded', 'labs/*/model', 'labs/*/view'], bans: [NODE] },
  ui: { imports: [...PAGE, 'labs/views'], bans: [NODE] },
  standalone: { imports: ['main'], bans: [NODE] },
  main: { imports: [...PAGE, 'labs/views', 'ui'], bans: [NODE] },
};

/** Undefined for a file outside `src`. */
function placeOf(file, root) {
  const [top, first, second, third] = relative(root, file).split(sep);
  if (top !== 'src') return undefined;
  if (first !== 'labs') return { layer: posix.parse(first).name };
  if (third === undefined) return { layer: `labs/${posix.parse(second).name}` };
  return { layer: `labs/*/${third}`, lab: second };
}

function faultOfImport(source, file, root) {
  const from = placeOf(file, root);
  if (!from) return undefined;
  const rules = LAYERS[from.layer];
  if (!rules) return `${from.layer} is not one of the layers`;
  if (!source.startsWith('.')) {
    const banned = rules.bans.some((ban) => ban.test(source));
    return banned ? `${from.layer} may not import ${source}` : undefined;
  }
  const to = placeOf(resolve(dirname(file), source), root);
  if (!to) return undefined;
  if (from.lab && to.lab && from.lab !== to.lab) return 'labs may not import each other';
  if (to.layer === from.layer || rules.imports.includes(to.layer)) return undefined;
  return `${from.layer} may not import ${to.layer}`;
}

const layers = {
  create(context) {
    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const message = faultOfImport(source.value, context.filename, context.cwd);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

/** The members of `Math` whose results the standard fixes. Engines differ on the others. */
const EXACT = new Set(
  `abs ceil clz32 floor fround imul max min round sign sqrt trunc
   E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2`.split(/\s+/),
);

const exactArithmetic = {
  create(context) {
    function refuse(node, what) {
      context.report({ node, message: `${what} is not the same in every engine` });
    }
    function checkOperator(node) {
      if (node.operator.startsWith('**')) refuse(node, '**');
    }
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      'Identifier[name="Math"]'({ parent }) {
        const members =
          parent.type === 'VariableDeclarator'
            ? parent.id.properties?.map(({ key }) => key?.name)
            : [parent.computed ? undefined : parent.property?.name];
        for (const member of members ?? [undefined]) {
          if (!EXACT.has(member)) refuse(parent, member ? `Math.${member}` : 'Math as a whole');
        }
      },
    };
  },
};

export default { meta: { name: 'emlab' }, rules: { layers, 'exact-arithmetic': exactArithmetic } };
