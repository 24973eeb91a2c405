import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: 'licenses.md' },
    // Suppresses warnings about "use client" directives in dependencies, which apply only to server rendering.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
