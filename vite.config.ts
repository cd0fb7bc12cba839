import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  root: "ui",
  plugins: [svelte({ configFile: false })],
  build: {
    // The content security policy admits files, not fonts inlined as data.
    assetsInlineLimit: 0,
    // The bundle is read from the program itself, so splitting it gains nothing.
    chunkSizeWarningLimit: 2000,
    emptyOutDir: true,
    reportCompressedSize: false,
  },
});
