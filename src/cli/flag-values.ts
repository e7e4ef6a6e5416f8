import { InvalidArgumentError, Option } from 'commander';
import { LEVELS, type Level } from '../bots/levels.ts';
import { MAX_PLAYERS, type Seat, SPECTATOR, type Viewer } from '../core/seats.ts';
import { listed, quoted } from '../core/voice.ts';
import { GAMES } from '../games/registry.ts';
import { didYouMean } from '../input/suggest.ts';

/** For the commands that give the same answer every time. */
export const DEFAULT_SEED = 1;
const MAX_ITERATIONS = 10_000_000;
/** Each thread has a heap of its own, so a large machine uses more than these only when asked. */
export const MOST_DEFAULT_WORKERS = 6;
const MAX_WORKERS = 64;
const LONGEST_PACE = 60_000;

/** A parser for a flag that takes a whole number. */
export function wholeNumberFlag(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const paceFlag = wholeNumberFlag(0, LONGEST_PACE);

export const seatFlag: (text: string) => Seat = wholeNumberFlag(1, MAX_PLAYERS);

export function viewerFlag(text: string): Viewer {
  if (text.toLowerCase() === 'spectator') return SPECTATOR;
  try {
    return seatFlag(text);
  } catch {
    throw new InvalidArgumentError(`It must be a seat from 1 to ${MAX_PLAYERS}, or "spectator".`);
  }
}

export function levelFlag(text: string): Level {
  const level = LEVELS.find((each) => each === text.trim().toLowerCase());
  if (level) return level;
  const hint = didYouMean(text, LEVELS) || ` The levels are ${listed(LEVELS)}.`;
  throw new InvalidArgumentError(`There is no level ${quoted(text)}.${hint}`);
}

export function levelsFlag(text: string): Level[] {
  return text.split(',').map(levelFlag);
}

export function iterationsOption(
  defaults = listed(GAMES.map(({ id, guide }) => `${guide.iterations} in ${id}`)),
): Option {
  return new Option('--iterations <n>', `expert's play-outs for each move (default: ${defaults})`).argParser(
    wholeNumberFlag(1, MAX_ITERATIONS),
  );
}

export function workersOption(): Option {
  const help = `threads (default: one for each core, up to ${MOST_DEFAULT_WORKERS})`;
  return new Option('--workers <n>', help).argParser(wholeNumberFlag(1, MAX_WORKERS));
}

export function pathFlag(kind: 'file' | 'folder'): (text: string) => string {
  return (text) => {
    if (text === '' || text === '-') throw new InvalidArgumentError(`It must be the name of a ${kind}.`);
    return text;
  };
}

export function repeatedFlag(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
