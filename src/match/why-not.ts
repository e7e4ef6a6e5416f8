import { anyWorld, wordsOf } from '../core/lines.ts';
import { type GameTypes, isRefusal } from '../core/rules.ts';
import { seatsIn } from '../core/seats.ts';
import type { Game } from '../games/game.ts';

/** Why the viewer cannot play a line of her own, worked out from her view alone. Nothing if she can. */
export function whyNot<T extends GameTypes>(
  { rules }: Game<T>,
  setup: T['setup'],
  view: T['view'],
  line: string,
): string | undefined {
  const [mover, ...words] = wordsOf(line);
  const world = anyWorld(rules, setup, view);
  if (!seatsIn(rules.waiting(world)).includes(Number(mover))) return 'It is not your move.';
  const move = rules.parse(world, Number(mover), words);
  return isRefusal(move) ? move.why : undefined;
}
