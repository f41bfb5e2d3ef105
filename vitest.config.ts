import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "scripts/before-tests.mjs",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // One more than the smallest machine's cores, since a worker often waits on its browser.
    maxWorkers: 3,
    // Loading src and Playwright afresh for each file takes seconds.
    isolate: false,
    unstubEnvs: true,
  },
});
