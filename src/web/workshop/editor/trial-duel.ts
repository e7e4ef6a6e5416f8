import { ROSTER } from '../../../catalog/roster.ts';
import { SeededRandom, shuffle } from '../../../core/random.ts';
import type { Character } from '../../../games/atom/character.ts';
import { atom } from '../../../games/atom/game.ts';
import { LocalTable } from '../../../match/local-table.ts';
import { BOT, occupantsOf, PERSON } from '../../setup/plan.ts';

/** A duel with a bot, which plays one of the shipped Characters nearest in cost. */
export function trialDuel(character: Character, seed: number): LocalTable {
  const gap = ({ cost }: Character): number => Math.abs(cost - character.cost);
  const [rival] = shuffle([...ROSTER], new SeededRandom(seed)).sort((one, other) => gap(one) - gap(other));
  const setup = atom.readSetup({ teams: [[character], [rival.id]] }, ROSTER);
  return new LocalTable({ game: atom, setup, occupants: occupantsOf([PERSON, BOT]), seed });
}
