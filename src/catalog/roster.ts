import type { Character } from '../games/atom/character.ts';
import { CHARACTERS } from './characters.ts';

/** The Characters that a record may name by id. */
export const ROSTER: readonly Character[] = CHARACTERS;

export interface ReadyTeam {
  name: string;
  /** How it plays, in a line. */
  plan: string;
  ids: readonly string[];
}

export const READY_TEAMS: readonly ReadyTeam[] = [
  { name: 'Night Shift', plan: 'Draw more, hit harder, and let the boxer swing twice.', ids: ['R011', 'R009', 'R007'] },
  {
    name: 'Smoke and Embers',
    plan: 'One is hard to hit, one is hard to stop, and one will not let go.',
    ids: ['R001', 'R013', 'R008'],
  },
  {
    name: 'The Undying',
    plan: 'Outlast them: drain Life, punish every hit, and come back once.',
    ids: ['R012', 'R010', 'R006'],
  },
  {
    name: 'Back Alley',
    plan: 'Five quick hands: Stun, steal and pick off the helpless.',
    ids: ['R005', 'R003', 'R002', 'R004', 'R010'],
  },
];
