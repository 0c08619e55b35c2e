// What the built site has and the development server does not.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Otherwise zod compiles its parsers, with names from users' programs in their code. */
const ZOD_WITHOUT_EVAL = '<script>globalThis.__zod_globalConfig = { jitless: true };</script>';

function policyFor(html: string): string {
  const inline = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [
    `default-src 'none'`,
    // Users' programs are compiled to JavaScript. `src/programs` keeps their own text out of it.
    `script-src 'self' 'unsafe-eval' ${inline.join(' ')}`,
    `style-src 'self'`,
    `img-src 'self' data: blob:`,
    `font-src 'self'`,
    `connect-src 'self'`,
    `worker-src 'self'`,
    `manifest-src 'self'`,
    `base-uri 'none'`,
    `form-action 'none'`,
  ].join('; ');
}

/** The policy is in the page itself, because a static host may send no headers. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const policy = policyFor(ZOD_WITHOUT_EVAL + html);
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
        return html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}\n    ${ZOD_WITHOUT_EVAL}`);
      },
    },
  };
}

/** A service worker that holds every file of the site. `src/ui/offline.ts` registers it. */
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
      globIgnores: ['manifest.webmanifest'],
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
