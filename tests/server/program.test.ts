// What only the real program shows: stored samples, a full disk, and the manual's bot.
import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { run } from '../cli/program.ts';
import { startServerProcess } from '../support/server-process.ts';
import { connect, eventually, follow, newFolder, playOut, seat, startServer } from './harness.ts';

test('a database of version 1 opens: its lobby starts, its game ends, and its record is there', async () => {
  const data = newFolder();
  copyFileSync(new URL('../samples/database-1.sqlite', import.meta.url), join(data, 'fiftyfour.db'));
  const server = await startServer({ data, keepDays: 1_000_000 });
  const [lobby, playing, over] = await Promise.all(
    ['lobby', 'playing', 'over'].map(async (stage) => {
      const host = await connect(server);
      // Opening again with a table's token leads back to it.
      await host.must('open', { token: `sample-token-of-the-table-${stage}`, name: 'X', game: 'atom', players: 2 });
      expect([host.table.stage, host.table.seats[0].name]).toEqual([stage, 'Ann']);
      return host;
    }),
  );
  await lobby.must('start');
  expect(lobby.setup.teams[0].map(({ id }) => id)).toEqual(['R001', 'R008']);
  await playOut([playing]);
  expect((await over.must('record', { table: over.table.id })).record.moves).toHaveLength(over.frame.seq);
});

test('a database that cannot be opened is named, without its password', () => {
  const data = newFolder();
  writeFileSync(join(data, 'fiftyfour.db'), 'This is no database, however long it goes on.'.repeat(99));
  const serve = (...flags) => run(['serve', '--host', '127.0.0.1', '--port', '0', ...flags]);
  expect(serve('--data', data)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/fiftyfour\.db: .*not a database/),
  });
  const { status, stderr } = serve('--database', 'mysql://ann:hunter2@127.0.0.1/cards');
  expect([status, stderr]).toEqual([1, expect.stringContaining('must start with postgres://')]);
  expect(stderr).not.toContain('hunter2');
});

test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'on a full disk moves are refused, until there is room',
  async () => {
    const server = await startServerProcess(['--data', newFolder()]);
    const limitFiles = (bytes) => spawnSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const people = await seat([server, server]);
    const [ann] = people;
    const before = ann.frame.seq;
    limitFiles(1);
    expect(await ann.codeOf('move', ann.nextMove())).toBe('unavailable');
    expect((await follow(server, ann)).frame.seq).toBe(before);
    limitFiles('unlimited');
    await playOut(people);
    expect((await ann.must('record', { table: ann.table.id })).record.moves).toHaveLength(ann.frame.seq);
  },
);

test('the bot in the manual plays a game to its end', async () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync(new URL('../../docs/protocol.md', import.meta.url), 'utf8'));
  const server = await startServer();
  const [ann] = await seat([server], { players: 2, autoStart: false });
  await ann.must('arrange', { autoStart: true });
  const bot = promisify(execFile)(process.execPath, [
    '--input-type=module',
    '-e',
    source,
    'bot.mjs',
    server.url,
    ann.table.id,
  ]);
  await eventually(() => expect(ann.frame).toBeDefined());
  await playOut([ann]);
  expect((await bot).stdout).toBe(`Winners: ${ann.table.winners}\n`);
});
