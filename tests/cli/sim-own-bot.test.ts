import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveExample } from '../../scripts/manual-example.mjs';
import { file, folder, readJson, run } from './program.ts';

const sim = (game: string, bots: string, ...flags: string[]) =>
  run(['sim', game, '--bots', bots, '--games', '40', ...flags]);

test('the manual’s example plays a game, and its bot beats Random in sim', () => {
  expect(saveExample(folder)).toEqual(['greedy.mjs', 'duel.mjs']);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules/fiftyfour'), 'junction');
  expect(execFileSync(process.execPath, ['duel.mjs'], { cwd: folder, encoding: 'utf8' })).toMatch(
    /^Scores: \d+ to \d+/,
  );

  const { stdout } = sim('on-point', 'greedy.mjs,random', '--games', '400', '--rotate', '--json');
  const { bots, intervals } = JSON.parse(stdout);
  expect(bots).toEqual(['greedy.mjs', 'random']);
  expect(intervals[0][0]).toBeGreaterThan(0.5);
});

test('a bot that uses its turn’s luck gets the same figures on any number of workers, and its name', () => {
  const code = `export default (turn) => turn.random() < 0.3 ? turn.moves[0].line : turn.advice('easy');`;
  const bots = `${file('My Bot.mjs', code)},easy`;
  const [one, three] = ['1', '3'].map((workers) => sim('atom', bots, '--workers', workers, '--records', workers).lines);
  expect(one.slice(0, -1)).toEqual(three.slice(0, -1));
  expect(one.join('\n')).toContain('1 My Bot.mjs');
  expect(readJson('1/game-000040.json')).toEqual(readJson('3/game-000040.json'));
  expect(readJson('1/game-000040.json').names).toEqual(['My Bot.mjs 1', 'Easy 2']);
});

test('a bot is given its own seat’s view and moves, and nothing more', () => {
  const code = `export default (turn) => {
    const knows = turn.view.players.map(({ piles }) => piles.some(({ cards }) => cards));
    throw new Error([Object.keys(turn), knows, [...new Set(turn.moves.map(({ line }) => line[0]))]].join(' '));
  }`;
  expect(sim('on-point', `book,${file('spy.mjs', code)}`, '--workers', '1').stderr).toBe(
    'error: spy.mjs, in seat 2, threw Error at line 3: game,seat,rules,view,moves,random,advice false,true 2\n',
  );
});

test.each([
  ['export default () => "1 win"', 'in seat 1, returned "1 win", which is not the line of a legal move, such as "1 '],
  ['export default ({ moves }) => { moves[0].line = "1 win"; return "1 win"; }', 'returned "1 win"'],
  ['export default async () => { throw 1; }', 'returned a promise. A bot must answer at once.'],
  ['export const bot = () => ""', 'bad.mjs has no bot. Its default export must be a function.'],
  ['export default (', 'Cannot load bad.mjs: SyntaxError'],
  [undefined, 'Cannot read missing.mjs: there is no such file or folder.'],
])('%s stops the run with a clear error', (code, why) => {
  const { status, stdout, stderr } = sim('on-point', code ? file('bad.mjs', code) : 'missing.mjs', '--workers', '1');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(why);
  expect(stderr).not.toMatch(/fault of its own|\n./);
});
