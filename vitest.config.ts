import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // Svelte's build for servers has no reactivity.
  resolve: { conditions: ["browser"] },
  test: {
    include: ["tests/ui/*.test.ts"],
    setupFiles: ["tests/ui/shell.ts"],
    environment: "happy-dom",
    expect: { requireAssertions: true },
  },
});
