import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative assets let the site work under any base path.
  base: './',
  plugins: [react()],
  build: { outDir: '../../dist/site', emptyOutDir: true, assetsInlineLimit: 0 },
});
