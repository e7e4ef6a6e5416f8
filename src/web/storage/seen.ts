import type { Game } from '../../games/game.ts';
import { isObject } from '../../input/json.ts';
import { isNewerThan, readJson, writeText } from './shelf.ts';

const KEY = 'seen';
const FORMAT = 1;

/** What this tab has seen while a later release's value holds the key. Without it a tip would come again at once. */
const unstoredIds = new Set<string>();

/** `atom:lesson` for a finished lesson, and `atom:burst` and the like for tips. Damage only brings the tips back. */
function idsIn(stored: unknown): unknown[] {
  return isObject(stored) && Array.isArray(stored.ids) ? stored.ids : [];
}

const storedIds = (): unknown[] => idsIn(readJson(KEY));

/** The text that holds both what this browser has seen and what another has, if that is new and may be stored. */
export function joinSeen(other: unknown): string | undefined {
  if (isNewerThan(FORMAT, KEY)) return undefined;
  const here = storedIds();
  const more = idsIn(other).filter((id) => !here.includes(id));
  return more.length > 0 ? JSON.stringify({ format: FORMAT, ids: [...here, ...more] }) : undefined;
}

export function hasSeen(game: Game, id: string): boolean {
  const seen = `${game.id}:${id}`;
  return unstoredIds.has(seen) || storedIds().includes(seen);
}

export function noteSeen(game: Game, id: string): void {
  if (hasSeen(game, id)) return;
  const seen = `${game.id}:${id}`;
  if (isNewerThan(FORMAT, KEY)) unstoredIds.add(seen);
  else writeText(KEY, JSON.stringify({ format: FORMAT, ids: [...storedIds(), seen] }));
}

/** The first real table shows the tip on the game's goal. */
export function hasPlayed(game: Game): boolean {
  return hasSeen(game, 'goal');
}

export function isNewTo(game: Game): boolean {
  return !hasPlayed(game) && !hasSeen(game, 'lesson');
}
