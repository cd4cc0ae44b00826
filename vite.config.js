import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same build run from any sub-path.
  base: './',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
  },
});
