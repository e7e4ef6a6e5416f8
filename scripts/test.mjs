// Runs the unit tests, then the browser suite on the built product.
import { findChromium } from './chromium.mjs';
import { run } from './run.mjs';

run('vitest run');

if (findChromium()) {
  run('playwright test');
} else {
  const { CHROMIUM, CI } = process.env;
  console.error(
    `\nThe browser suite was skipped: ${CHROMIUM ? `CHROMIUM names ${CHROMIUM}, which does not exist` : 'Chromium was not found'}.\n` +
      'Install it (on Debian: sudo apt install chromium), or set CHROMIUM to the path of Chromium or Chrome.',
  );
  if (CI === 'true') process.exit(1);
}
