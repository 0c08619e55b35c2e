// Code that is imported but never runs. Left in, it would be shipped and kept offline all the same.
import type { Plugin } from 'vite';

interface Unused {
  /** The end of the module's path. */
  readonly module: string;
  readonly exports: readonly string[];
  /** The end of the path of the site's one entry that does run it. Without this, nothing does. */
  readonly runBy?: string;
}

const UNUSED: readonly Unused[] = [
  // geotiff reads only the tags here. `src/elevation/binary/tiffBand.ts` says why.
  {
    module: '/geotiff/dist-module/compression/index.js',
    exports: ['addDecoder', 'getDecoder', 'getDecoderParameters', 'preferWorker'],
  },
  // Konva's core brings its animations with it. Scenes are drawn by the tick loop.
  { module: '/konva/lib/Tween.js', exports: ['Tween', 'Easings'] },
  { module: '/konva/lib/Animation.js', exports: ['Animation'] },
  // The page and each of its workers are bundled apart, and all hold the terrain lab.
  {
    module: '/src/elevation/readGrid.ts',
    exports: ['readGrid'],
    runBy: 'src/ui/files/worker.ts',
  },
  { module: '/src/elevation/export/esri.ts', exports: ['writeEsriZip'], runBy: 'index.html' },
  { module: '/src/elevation/export/geoTiff.ts', exports: ['writeGeoTiff'], runBy: 'index.html' },
];

/** Each zod schema carries the code that writes it as JSON Schema. In the page, nothing does that. */
const ZOD_SCHEMAS = '/zod/v4/classic/schemas.js';
const JSON_SCHEMA_WRITERS = /processors\.\w+Processor\b|create\w+JSONSchemaMethod(?=\()/g;

/** Each string schema also carries a check for every format that zod knows, such as `email`. */
const STRING_FORMATS = /this\.check\(core\._\w+\(Zod\w+, params\)\)/g;

/** It lets zod parse data that holds itself, which JSON cannot. */
const CYCLE_SUPPORT = 'core.memoizer()';

const THROW = `{ throw new Error('This function was left out of this bundle'); }`;

/**
 * Konva's classes come whole, but scenes only paint: the stage handles the pointer itself, and no node
 * is dragged, cached, measured or saved. By file, the methods that are left out.
 */
const KONVA_METHODS: Readonly<Record<string, string>> = {
  Node: 'cache _getCached(?:Hit|Scene)Canvas _drawCachedCanvas toObject _createNode clone toBlob toImage setAbsolutePosition _clearTransform _createDragElement startDrag _setDragPosition _listenDrag _delegate',
  Stage:
    '_pointer(?:enter|over|leave|down|move|up|cancel) _contextmenu _wheel setPointersPositions _toKonvaCanvas',
  Layer: '_?getIntersection toggleHitCanvas',
  DragAndDrop: '_drag _endDragBefore _endDragAfter',
  Container: 'getClientRect',
  Shape: 'getClientRect intersects drawHitFromCache __get(?:Linear|Radial)Gradient',
  Context: 'getTrace _enableTrace _strokeLinearGradient',
  Util: 'getRGB colorToRGBA _\\w+ColorToRGBA _getProjectionTo\\w+ _prepareArrayForTween _prepareToStringify drawRounded\\w+ _cornerRadii',
};

function withoutMethods(code: string, names: string): string {
  const methods = (list: string): RegExp =>
    new RegExp(`^( {4}(?:static )?(?:${list.replaceAll(' ', '|')}))\\(.*\\{$[^]*?^ {4}\\}`, 'gm');
  // Every stage calls these two, which would hand the pointer's events to those that are gone.
  return code
    .replace(methods('_bindContentEvents _listenToWindow'), '$1() {}')
    .replace(methods(names), `$1() ${THROW}`);
}

function stubOf({ exports }: Unused): string {
  return exports.map((name) => `export function ${name}() ${THROW}`).join('\n');
}

/** The site's page and workers are bundled `apart`. Every other build is `whole`. */
export function withoutUnused(bundled: 'apart' | 'whole'): Plugin {
  let entries: string[] = [];
  const hasEntry = (end: string): boolean => entries.some((entry) => entry.endsWith(end));
  return {
    name: 'without-unused',
    apply: 'build',
    enforce: 'pre',
    buildStart({ input }) {
      entries = Object.values(input).map((entry) => entry.replaceAll('\\', '/'));
    },
    load(id) {
      const unused = UNUSED.find(({ module }) => id.endsWith(module));
      const kept = unused?.runBy && (bundled === 'whole' || hasEntry(unused.runBy));
      return unused && !kept ? stubOf(unused) : null;
    },
    transform(code, id) {
      const methods = KONVA_METHODS[/\/konva\/lib\/(\w+)\.js$/.exec(id)?.[1] ?? ''];
      if (methods) return { code: withoutMethods(code, methods), map: null };
      if (!id.endsWith(ZOD_SCHEMAS) || !hasEntry('index.html')) return null;
      return {
        code:
          code
            .replace(JSON_SCHEMA_WRITERS, 'leftOut')
            .replace(STRING_FORMATS, 'leftOut()')
            .replace(CYCLE_SUPPORT, 'undefined') + `\nfunction leftOut() ${THROW}`,
        map: null,
      };
    },
  };
}
