import { describe, expect, test } from 'vitest';
import { ROSTER } from '../catalog/roster.ts';
import { readRecord, replay } from '../match/record.ts';
import * as library from './entry.ts';

const { startGame } = library;
const anyLine = ({ moves, random }) => moves[Math.floor(random() * moves.length)].line;
const replayed = (game) => replay(readRecord(JSON.parse(game.record()), ROSTER));

function playOut(game, bot) {
  while (!game.outcome) game.play(bot(game.turn()));
  return game;
}

function wreck(value) {
  for (const [key, part] of Object.entries(value)) {
    if (part && typeof part === 'object') wreck(part);
    value[key] = null;
  }
}

test('the package exports one function', () => {
  expect(Object.keys(library)).toEqual(['startGame']);
});

describe.each(['on-point', 'atom'] as const)('%s', (id) => {
  const start = (seed = 1) => startGame(id, { players: 3, seed, rules: id === 'atom' ? { roundLimit: 4 } : {} });

  test('a seed repeats a game, whose record replays to the same outcome', () => {
    const game = playOut(start(), anyLine);
    expect(replayed(game).outcome).toMatchObject(game.outcome);
    expect(playOut(start(), anyLine).record()).toBe(game.record());
    expect(playOut(start(2), anyLine).record()).not.toBe(game.record());
    expect(game.toAct).toEqual([]);
    expect(() => game.turn()).toThrow('The game is already over.');
  });

  test('a turn offers exactly the legal lines, and changing it changes nothing', () => {
    const game = start();
    playOut(game, (turn) => {
      expect(turn.moves.map(({ line }) => line).sort()).toEqual(replayed(game).legal(turn.seat).sort());
      const line = turn.advice('book');
      wreck(turn);
      return line;
    });
    expect(game.record()).toBe(playOut(start(), (turn) => turn.advice('book')).record());
  });

  test('an illegal line says why, and changes nothing', () => {
    const game = start();
    const before = game.record();
    expect(() => game.play('9 end')).toThrow('There is no seat 9 in a game of 3.');
    expect(() => game.play(game.turn().moves[0])).toThrow("Play a move's line");
    expect(() => game.view(4)).toThrow('The seat');
    expect(() => game.turn(4)).toThrow('Seat 4 cannot move now.');
    expect(() => game.turn().advice('best')).toThrow('There is no level "best"');
    expect(game.record()).toBe(before);
  });
});

test('a view holds its own seat’s cards, and no other’s', () => {
  const onPoint = startGame('on-point', { seed: 1 });
  const knows = ({ players }) => players.map(({ piles }) => piles.some(({ cards }) => cards));
  expect(knows(onPoint.turn(2).view)).toEqual([false, true]);
  expect(knows(onPoint.view(0))).toEqual([false, false]);

  const atom = startGame('atom', { teams: [['R001'], [{ ...ROSTER[1], name: 'Mine' }]], seed: 1 });
  while (!atom.view(0).threat) atom.play(atom.turn().advice('book'));
  const { seat, view } = atom.turn();
  const [own, other] = [seat, 3 - seat].map((each) => view.players[each - 1].team[0]);
  expect(view.threat.target).toBe(own.place);
  expect(own.hand).toHaveLength(own.handSize);
  expect([other.hand, other.handSize > 0]).toEqual([[], true]);
  expect(view.players[1].team[0].name).toBe('Mine');
});

test.each([
  ['chess', {}, 'There is no game "chess"'],
  ['atom', 2, 'The options must be an object'],
  ['atom', { player: 3 }, 'There is no option "player"'],
  ['atom', { players: 5 }, 'The number of players'],
  ['atom', { players: 3, teams: [['R001'], ['R002']] }, 'There are 2 teams for 3 players.'],
  ['atom', { teams: [['R001'], ['X']] }, 'there is no Character with the id "X"'],
  ['on-point', { teams: [] }, 'On Point has no teams.'],
  ['on-point', { rules: { rounds: 0 } }, 'rounds'],
  ['on-point', { seed: 0.5 }, 'The seed'],
])('%s with %j is refused', (id, options, why) => {
  expect(() => startGame(id, options)).toThrow(why);
});
