import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { polyfills, TARGETS, viewportFallbacks } from './scripts/browsers.js';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same build run from any sub-path.
  base: './',
  worker: { format: 'es', plugins: () => [polyfills()] },
  css: { postcss: { plugins: [viewportFallbacks] } },
  plugins: [
    polyfills(),
    VitePWA({
      // src/web/offline.ts registers the worker, and the manifest is in src/web/public.
      injectRegister: false,
      manifest: false,
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,webmanifest}'],
        rollupFormat: 'iife',
        // The worker has a build of its own, which would not heed --logLevel.
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
    }),
  ],
  build: {
    target: TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
  },
});
