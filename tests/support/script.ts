import type { GameTypes } from '../../src/core/rules.ts';
import type { Match } from '../../src/match/match.ts';

/** Plays lines that must be legal. */
export function play<T extends GameTypes>(match: Match<T>, ...lines: string[]): Match<T> {
  for (const line of lines) {
    const refusal = match.play(line);
    if (refusal) throw new Error(`"${line}" was refused: ${refusal.why}`);
  }
  return match;
}

/** The log as one seat reads it, from a line on. */
export function logOf<T extends GameTypes>(match: Match<T>, you: number, since = 0): string[] {
  const voice = { names: ['Ann', 'Bo', 'Cy', 'Di'], you };
  return match.events(you, since).flatMap((event) => match.game.tell(match.setup, event, voice) ?? []);
}
