import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{js,ts}'],
    globalSetup: 'test/support/build.js',
    setupFiles: 'test/support/isolate.js',
    // Only what runs in the tests' own process counts; scenarios drive the built command in another.
    coverage: { include: ['src/**/*.ts'], reporter: ['text', 'html'] },
    // Vitest would keep a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // Loading the source anew for each file would be the largest cost.
    isolate: false,
    experimental: { fsModuleCache: true },
    // Scenarios start dozens of processes; the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
