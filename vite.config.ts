import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { manualPages } from './scripts/vite/manual-pages.ts';
import { portraits } from './scripts/vite/portraits.ts';

export default defineConfig({
  root: 'src/web',
  // Relative assets let the site work under any base path.
  base: './',
  plugins: [react(), manualPages(), portraits()],
  build: { outDir: '../../dist/site', emptyOutDir: true, assetsInlineLimit: 0 },
});
