// How long a verdict takes: 10,000 Book duels with their figures, from the start of the program to its report.
import { execFileSync } from 'node:child_process';
import { verdictsInChromium } from './lab-browser.mjs';
import { PROGRAM, ROSTER } from './product.mjs';
import { printHardware, printTable } from './report.mjs';

const TARGET_SECONDS = 10;

const byCost = ROSTER.toSorted((one, other) => one.cost - other.cost);
const ids = [byCost[0].id, 'R001', byCost.at(-1).id];

function verdictInTerminal(id) {
  const began = performance.now();
  execFileSync(process.execPath, [PROGRAM, 'balance', '--character', id, '--workers', '2', '--json']);
  return { seconds: (performance.now() - began) / 1000 };
}

function row(name, runs) {
  const seconds = runs.map((run) => run.seconds);
  return [name, ...seconds.map((each) => `${each.toFixed(1)} s`), Math.max(...seconds) < TARGET_SECONDS ? 'yes' : 'NO'];
}

printHardware();
const rows = [row('Terminal, 2 threads', ids.map(verdictInTerminal))];
const inChromium = await verdictsInChromium(ids);
if (inChromium) rows.push(row('Chromium, 2 workers', inChromium));
printTable(['A verdict in', ...ids, `Under ${TARGET_SECONDS} s`], rows);
if (inChromium) {
  const tasks = inChromium.map(({ longestTaskMs }) =>
    longestTaskMs > 0 ? `${Math.round(longestTaskMs)} ms` : 'under 50 ms',
  );
  console.log(`\nThe longest task on the page's thread: ${tasks.join(', ')}.`);
} else console.log('\nChromium was not found, so its row is left out.');
