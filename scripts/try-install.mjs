// Installs the package as a user would, from a tarball and from a git URL, and uses it. The git route sees only commits.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { saveExample } from './manual-example.mjs';
import { root } from './run.mjs';

const MOST_TARBALL_BYTES = 4_500_000;
/** A guard against hangs. */
const PATIENCE_MS = 400_000;

const TYPED_USE = `import { type Bot, startGame } from 'fiftyfour';
const bot: Bot<'atom'> = ({ moves, view }) => moves[view.players[0].team[0].life % moves.length].line;
const game = startGame('atom');
game.play(bot(game.turn()));
// @ts-expect-error: only On Point has piles.
game.view(1).players[0].piles;
`;

const scratch = mkdtempSync(join(tmpdir(), 'fiftyfour-install-'));
const env = { ...process.env, DATABASE_URL: '' };
const output = (cwd, program, args) => promisify(execFile)(program, args, { cwd, env, timeout: PATIENCE_MS });

async function tarball() {
  // dist/ is up to date, and the git route proves that packing builds it.
  const { stdout } = await output(root, 'npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', scratch]);
  const [{ filename, size }] = JSON.parse(stdout);
  assert.ok(size < MOST_TARBALL_BYTES, `The tarball has grown to ${size} bytes.`);
  return join(scratch, filename);
}

async function install(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  const flags = ['--engine-strict', '--prefer-offline', '--no-audit', '--no-fund'];
  const { stderr } = await output(folder, 'npm', ['install', ...flags, source]);
  assert.doesNotMatch(stderr, /EBADENGINE/);
}

async function checkServing(folder, program) {
  const args = ['serve', '--host', '127.0.0.1', '--port', '0', '--data', 'data'];
  const server = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'], timeout: PATIENCE_MS });
  const ended = once(server, 'exit');
  try {
    let site;
    for await (const line of createInterface(server.stdout)) {
      site = /http:\/\/\S+/.exec(line)?.[0];
      if (site) break;
    }
    assert.ok(site, 'The server ended without printing its address.');
    const home = await (await fetch(site)).text();
    for (const path of ['healthz', 'sw.js', 'portraits/roster.json', /assets\/[^"]+\.js/.exec(home)[0]]) {
      const response = await fetch(new URL(path, site));
      assert.equal(response.status, 200, path);
      await response.arrayBuffer();
    }
  } finally {
    server.kill();
    await ended;
  }
}

async function use(folder) {
  const program = join(folder, 'node_modules/.bin/fiftyfour');
  await checkServing(folder, program);

  saveExample(folder);
  assert.match((await output(folder, process.execPath, ['duel.mjs'])).stdout, /^Scores: \d+ to \d+$/m);
  const sim = await output(
    folder,
    program,
    'sim on-point --bots greedy.mjs,book --games 200 --workers 2 --json'.split(' '),
  );
  assert.equal(JSON.parse(sim.stdout).games, 200);

  await output(folder, program, ['print', '--out', 'cards.pdf']);
  assert.equal(readFileSync(join(folder, 'cards.pdf'), 'latin1').slice(0, 5), '%PDF-');

  writeFileSync(join(folder, 'typed.mts'), TYPED_USE);
  const strictly = '--noEmit --strict --module nodenext --lib es2023 --skipDefaultLibCheck'.split(' ');
  await output(folder, join(root, 'node_modules/.bin/tsc'), [...strictly, 'typed.mts']);
}

async function tryRoute(name, source) {
  const folder = join(scratch, name);
  await install(folder, await source());
  await use(folder);
  console.log(`From ${name}: it installs, serves, simulates, prints, and imports with types.`);
}

const results = await Promise.allSettled([
  tryRoute('tarball', tarball),
  tryRoute('git', () => `git+${pathToFileURL(join(root, '.git'))}`),
]);
rmSync(scratch, { recursive: true, force: true });
for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
  console.error(reason);
  process.exitCode = 1;
}
