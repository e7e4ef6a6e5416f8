// npm run bench [words of a row]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { installPeer } from './install-peer.mjs';
import './product.mjs';
import { chosen, printHardware, printTable, whole } from './report.mjs';

const RECORDS_CHECKED = 60;

const rows = chosen([
  { id: 'rounds', name: 'On Point: random four-player basic rounds', target: 100_000, hasPeer: true },
  { id: 'search', name: 'On Point: search iterations, four players, first attack', target: 30_000, hasPeer: true },
  { id: 'moves', name: 'Atom: moves of random duels, three a side', target: 1_000_000 },
  { id: 'duels', name: 'Atom: duels of Book against Book, three a side', target: 1000 },
]);

function rateOf(engine, id) {
  const script = fileURLToPath(new URL('speed-row.mjs', import.meta.url));
  // One core, garbage collection included. Production mode spares boardgame.io its checks for developers.
  const env = { ...process.env, NODE_ENV: 'production' };
  return JSON.parse(execFileSync(process.execPath, ['--single-threaded', script, engine, id], { env }));
}

printHardware();
if (rows.some(({ hasPeer }) => hasPeer)) {
  installPeer();
  (await import('./peer-work.mjs')).checkPeer(RECORDS_CHECKED);
  console.log(`The boardgame.io peer gives our scores on ${RECORDS_CHECKED} of our records.`);
}
printTable(
  ['Work in a second, on one core', 'Target', 'Fifty-Four', 'Result', 'boardgame.io 0.50', 'Times as fast'],
  rows.map(({ id, name, target, hasPeer }) => {
    console.error(`Measuring ${name}…`);
    const ours = rateOf('ours', id);
    const theirs = hasPeer && rateOf('peer', id);
    const result = ours >= target ? 'met' : `missed by ${Math.ceil(100 * (1 - ours / target))}%`;
    return [name, whole(target), whole(ours), result, ...(hasPeer ? [whole(theirs), whole(ours / theirs)] : ['', ''])];
  }),
);
