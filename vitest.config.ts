import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    // No server that a test starts may reach the user's own database.
    env: { DATABASE_URL: '' },
    // A guard against hangs on a busy machine, not a speed target.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
