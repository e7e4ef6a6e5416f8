import type { Level } from '../../bots/levels.ts';
import { deriveSeed } from '../../core/random.ts';
import type { Game } from '../../games/game.ts';
import type { RuleValues } from '../../games/house-rules.ts';
import type { Trial } from '../batch.ts';
import { type Interval, meanInterval, meanOf } from '../statistics.ts';
import { figuresOf, type Tally } from '../tally.ts';
import { lineUpsFor } from './line-ups.ts';

const TEAM_STREAM = 2;

export interface Estimate {
  value: number;
  /** 95%. */
  interval: Interval;
}

/** What one set of house rules is like to play. */
export interface Measures {
  /** Each seat's share of the wins, between Book bots. */
  seats: Estimate[];
  /** Players' moves in one of those games. */
  length: Estimate;
  /** The share of those games that a limit on rounds ended. */
  roundLimit: number;
  /** Book's share of the wins against Easy bots, playing each seat of every deal. */
  skill: Estimate;
}

/** Something for each of the two series of games that measure a set of rules. */
export interface Series<Item> {
  equals: Item;
  unequals: Item;
}

export function trialsFor(game: Game, players: number, rules: RuleValues, seed: number): Series<Trial> {
  const lineUps = lineUpsFor(game, players, rules, deriveSeed(seed, TEAM_STREAM));
  const bookAgainst = (rival: Level): Level[] => Array.from({ length: players }, (_, bot) => (bot ? rival : 'book'));
  return {
    equals: { gameId: game.id, seed, levels: bookAgainst('book'), lineUps: lineUps.map(([first]) => [first]) },
    unequals: { gameId: game.id, seed, levels: bookAgainst('easy'), lineUps },
  };
}

/** Nothing until both series have enough deals for an interval. */
export function measuresOf({ equals, unequals }: Series<Tally>): Measures | undefined {
  const length = { total: equals.moves, squares: equals.moveSquares };
  const interval = meanInterval(length, equals.games, 1);
  if (!interval || unequals.deals === 0) return undefined;
  const { wins, intervals, roundLimit } = figuresOf(equals);
  const skill = figuresOf(unequals);
  return {
    seats: wins.map((value, seat) => ({ value, interval: intervals[seat] })),
    length: { value: meanOf(length, equals.games, 1), interval },
    roundLimit,
    skill: { value: skill.wins[0], interval: skill.intervals[0] },
  };
}

/** The change from one figure to another, with an interval that takes the two as independent. */
export function changeOf(from: Estimate, to: Estimate): Estimate {
  const value = to.value - from.value;
  const below = Math.hypot(to.value - to.interval[0], from.interval[1] - from.value);
  const above = Math.hypot(to.interval[1] - to.value, from.value - from.interval[0]);
  return { value, interval: [value - below, value + above] };
}

/** Whether a change is more than luck would explain. */
export function isClear({ interval: [low, high] }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** How far from an equal share a seat may be, and still count as even. */
export const EVEN_REACH = 0.03;

export type SeatVerdict = 'even' | 'uneven' | 'unsure';

export function seatVerdict(seats: readonly Estimate[]): SeatVerdict {
  const [least, most] = [1 / seats.length - EVEN_REACH, 1 / seats.length + EVEN_REACH];
  if (seats.some(({ interval: [low, high] }) => high < least || low > most)) return 'uneven';
  return seats.every(({ interval: [low, high] }) => low >= least && high <= most) ? 'even' : 'unsure';
}
