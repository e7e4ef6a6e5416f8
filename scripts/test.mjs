// Runs the unit tests and the browser suite side by side, so that one works while the other waits, and reports in turn.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { findChromium } from './chromium.mjs';
import { root } from './run.mjs';

const start = (command, stdio) => spawn(command, { cwd: root, stdio, shell: true });
const passes = async (child) => (await once(child, 'close'))[0] === 0;

function startBrowserSuite(report) {
  if (findChromium()) {
    const child = start('playwright test 2>&1', ['ignore', 'pipe', 'inherit']);
    child.stdout.pipe(report);
    return passes(child);
  }
  const { CHROMIUM, CI } = process.env;
  report.end(
    `\nThe browser suite was skipped: ${CHROMIUM ? `CHROMIUM names ${CHROMIUM}, which does not exist` : 'Chromium was not found'}.\n` +
      'Install it (on Debian: sudo apt install chromium), or set CHROMIUM to the path of Chromium or Chrome.\n',
  );
  return CI !== 'true';
}

const heldReport = new PassThrough({ highWaterMark: 2 ** 26 });
const browserPasses = startBrowserSuite(heldReport);
const unitsPass = await passes(start('vitest run', 'inherit'));
heldReport.pipe(process.stdout);
process.exitCode = (await browserPasses) && unitsPass ? 0 : 1;
