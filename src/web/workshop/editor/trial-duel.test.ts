import { expect, test } from 'vitest';
import { ROSTER } from '../../../catalog/roster.ts';
import { IDEAS } from './ideas.ts';
import { trialDuel } from './trial-duel.ts';

const sizesFor = (character) => trialDuel(character, 1).match.setup.teams.map((team) => team.length);
const withIdea = (name) => ({ ...ROSTER[1], cost: 10, abilities: IDEAS.find((idea) => idea.name === name).abilities });

test.each(['Drain', 'Thorns', 'Second life', 'Curse'])('%s is tried one against one', (name) => {
  expect(sizesFor(withIdea(name))).toEqual([1, 1]);
});

test.each(['Splash', 'Bodyguard', 'Medic', 'Trophy hunter', 'Last blast', 'Underdog', 'Avenger', 'Scavenger'])(
  '%s is tried with a companion on each side, even at the highest cost',
  (name) => expect(sizesFor(withIdea(name))).toEqual([2, 2]),
);
