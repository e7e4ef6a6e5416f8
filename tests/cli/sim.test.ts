import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { READY_TEAMS } from '../../src/catalog/roster.ts';
import { runHere } from './in-process.ts';
import { file, folder, PROGRAM, readJson, run } from './program.ts';

const sim = (call: string) => run(['sim', ...call.split(' ')]);
const figures = (call: string) => ({ ...JSON.parse(sim(`${call} --json`).stdout), seconds: 0 });
const filesIn = (name: string) => readdirSync(join(folder, name)).map((each) => join(name, each));
const mean = (values: number[]) => expect.closeTo(values.reduce((sum, value) => sum + value) / values.length, 9);

test.each([
  'on-point --bots book,easy,random --games 90 --rotate',
  'atom --bots expert,easy --games 5 --iterations 16',
])('%s gives figures that depend on the seed, and not on the workers', (call) => {
  const alone = figures(`${call} --workers 1`);
  expect(figures(`${call} --workers 3 --seed 1`)).toEqual(alone);
  expect({ ...figures(`${call} --seed 2`), seed: 1 }).not.toEqual(alone);
});

test('--rotate plays whole deals, and the figures by bot are those of the records', () => {
  const { stdout, stderr } = sim('on-point --bots book,easy,random --games 28 --rotate --records rotated --json');
  expect(stderr).toContain('Playing 30 games, not 28');
  const records = filesIn('rotated').map(readJson);
  const ends = run(['replay', '--json', ...filesIn('rotated')]).lines.map((line) => JSON.parse(line));
  expect(new Set(records.slice(0, 3).map(({ moves }) => moves[0])).size).toBe(1);
  expect(new Set(records.map(({ moves }) => moves[0])).size).toBe(10);
  const byBot = (figure) =>
    ['Book 1', 'Easy 2', 'Random 3'].map((name) =>
      mean(ends.map((end, game) => figure(end, records[game].names.indexOf(name)))),
    );
  expect(JSON.parse(stdout)).toMatchObject({
    games: 30,
    moves: records.flatMap(({ moves }) => moves).filter((line) => !line.startsWith('*')).length,
    wins: byBot(({ winners }, at) => (winners.includes(at + 1) ? 1 / winners.length : 0)),
    meanScores: byBot(({ scores }, at) => scores[at]),
    meanLeads: byBot(({ scores }, at) => scores[at] - (scores[(at + 1) % 3] + scores[(at + 2) % 3]) / 2),
  });
});

test('teams move with their bots, are mirrored when not given, and no record is replaced', () => {
  sim('atom --bots random --team R001 --team R007 --games 2 --rotate --records teams');
  expect(figures('atom --bots random --games 2 --rule roundLimit=1 --records teams').roundLimit).toBe(1);
  const leaders = filesIn('teams').map((name) => readJson(name).teams.map(([{ id }]) => id));
  const [, , [one], [other]] = leaders;
  expect(READY_TEAMS.map(({ ids }) => ids[0])).toEqual(expect.arrayContaining([one, other]));
  expect(leaders).toEqual([
    ['R001', 'R007'],
    ['R007', 'R001'],
    [one, one],
    [other, other],
  ]);
});

test('the table shows intervals within 80 columns, and a pipe gets no progress bar', () => {
  const { lines, stderr } = sim('on-point --bots book,random --games 200');
  expect(lines).toContainEqual(expect.stringMatching(/^1 Book +[\d.]+% \([\d.]+% to [\d.]+%\) .* \+[\d.]+ \(/));
  expect([stderr, lines.filter((line) => line.length > 80)]).toEqual(['', []]);
});

test.each([
  ['on-point --bots book,easy --players 3 --games 1', 2, '2 levels for 3 players'],
  ['on-point --bots book --games 0', 2, 'whole number from 1'],
  ['chess --bots book --games 1', 2, 'no game "chess"'],
  [`atom --bots book --games 1 --records ${file('taken', 'mine')}`, 1, 'taken: Records cannot be written'],
])('%s is refused', async (call, status, why) => {
  expect(await runHere(['sim', ...call.split(' ')])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(why),
  });
});

async function stopped(call: string, onceThereIs: string) {
  const child = spawn(process.execPath, [PROGRAM, 'sim', ...call.split(' '), '--json'], { cwd: folder });
  const ending = Promise.all([child.stdout.toArray(), once(child, 'close')]);
  await vi.waitUntil(() => existsSync(join(folder, onceThereIs)), 150_000).finally(() => child.kill('SIGINT'));
  const [stdout, [status]] = await ending;
  expect(status).toBe(0);
  return { ...JSON.parse(stdout.join('')), seconds: 0 };
}

test('Ctrl-C gives the figures and the records of the first games', async () => {
  const early = await stopped('on-point --bots easy --games 100000000 --records early', 'early/game-000000020.json');
  expect(early).toEqual({ ...figures(`on-point --bots easy --games ${early.games}`), interrupted: true });
  expect(filesIn('early')).toHaveLength(early.games);
});

test('Ctrl-C does not wait for a game to end', async () => {
  const call = 'atom --bots expert --iterations 10000000 --games 2 --records endless';
  expect(await stopped(call, 'endless')).toMatchObject({ games: 0, interrupted: true });
});
