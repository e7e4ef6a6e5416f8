import type { Game } from '../../games/game.ts';
import { isObject } from '../../input/json.ts';
import { readJson, writeText } from './shelf.ts';

const KEY = 'seen';
const FORMAT = 1;

/** `atom:lesson` for a finished lesson, and `atom:burst` and the like for tips. Damage only brings the tips back. */
function storedIds(): unknown[] {
  const stored = readJson(KEY);
  return isObject(stored) && Array.isArray(stored.ids) ? stored.ids : [];
}

export function hasSeen(game: Game, id: string): boolean {
  return storedIds().includes(`${game.id}:${id}`);
}

export function noteSeen(game: Game, id: string): void {
  if (!hasSeen(game, id)) writeText(KEY, JSON.stringify({ format: FORMAT, ids: [...storedIds(), `${game.id}:${id}`] }));
}

/** The first real table shows the tip on the game's goal. */
export function hasPlayed(game: Game): boolean {
  return hasSeen(game, 'goal');
}

export function isNewTo(game: Game): boolean {
  return !hasPlayed(game) && !hasSeen(game, 'lesson');
}
