// What the built site has and the development server does not.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TILES_FOLDER } from '../src/places/service.ts';

/** Otherwise zod compiles its parsers, with names from users' programs in their code. */
export const ZOD_WITHOUT_EVAL = 'globalThis.__zod_globalConfig = { jitless: true };';

/** What allows one inline script or style. */
export function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

type Sources = Readonly<Record<'script' | 'style' | 'font' | 'worker', string>>;

/** The policy is in the page itself, because a static host may send no headers. */
export function policyTag({ script, style, font, worker }: Sources): string {
  const policy = [
    `default-src 'none'`,
    // Users' programs are compiled to JavaScript. `src/programs` keeps their own text out of it.
    `script-src 'self' 'unsafe-eval' ${script}`,
    `style-src ${style}`,
    `img-src 'self' data: blob:`,
    `font-src ${font}`,
    `connect-src 'self' ${TILES_FOLDER}`,
    `worker-src ${worker}`,
    `manifest-src 'self'`,
    `base-uri 'none'`,
    `form-action 'none'`,
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`;
}

export function contentSecurityPolicy(): Plugin {
  const own = `'self'`;
  const tag = policyTag({
    script: hashSource(ZOD_WITHOUT_EVAL),
    style: own,
    font: own,
    worker: own,
  });
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replace(
          /<meta charset[^>]*>/,
          `$&\n    ${tag}\n    <script>${ZOD_WITHOUT_EVAL}</script>`,
        ),
    },
  };
}

/** A service worker that holds the site's files. `src/ui/offline.ts` registers it. */
export function offlineCopy(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Emergence Lab',
      short_name: 'Emergence',
      theme_color: '#14213d',
      background_color: '#14213d',
      icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
    },
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['manifest.webmanifest', 'assets/townList-*'],
      // The list of towns is large and most visits never need it, so it is kept from its first use.
      runtimeCaching: [
        {
          urlPattern: /\/assets\/townList-[^/]+$/,
          handler: 'CacheFirst',
          options: {
            cacheName: 'towns',
            expiration: { maxEntries: 1 },
            matchOptions: { ignoreVary: true },
          },
        },
      ],
      maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
      // So that the first visit, too, can load its later parts offline.
      clientsClaim: true,
      // `?embed` is the same page. Other addresses under the site's folder are not ours to answer.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      inlineWorkboxRuntime: true,
    },
  });
}
