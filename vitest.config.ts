import { defineConfig } from 'vitest/config';

/** These replace modules, or import one that sets up hooks, so each needs a process of its own. */
const ISOLATED = ['tests/{cli,server}/*.test.ts', 'src/cli/table/bot-turn.test.ts', 'src/web/storage/storage.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
          exclude: ISOLATED,
          isolate: false,
        },
      },
    ],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    reporters: process.env.CI ? 'dot' : 'default',
    // The build needs no transforming.
    server: { deps: { external: [/\/dist\/.*\.js$/] } },
    // No server that a test starts may reach the user's own database.
    env: { DATABASE_URL: '' },
    // A guard against hangs on a busy machine, not a speed target.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
