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
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,webmanifest}'],
        // Routes are in the fragment, so no other address may be answered with the page.
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        skipWaiting: true,
        clientsClaim: true,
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
