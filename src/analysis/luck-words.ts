import type { Fortunes } from './chances.ts';

/** A swing must pass its own margin, and this, to be said to have gone one way. */
const LEAST_SWING = 0.05;

/** "Luck or me?" in a sentence. `name` is how to speak of the seat: `you`, or `Ann`. */
export function luckOrPlay({ cards, ownPlay, othersPlay }: Fortunes, name: string): string {
  const play = ownPlay.size + othersPlay.size;
  const both = Math.abs(cards.size) + Math.abs(play);
  // Cards and play add up to a figure that is all but exact, so one margin serves both.
  const noise = Math.max(LEAST_SWING, cards.margin);
  if (both <= noise) return `Neither the cards nor the play clearly favoured ${name}.`;

  const fromCards = Math.round((10 * Math.abs(cards.size)) / both) * 10;
  const isClear = Math.abs(Math.abs(cards.size) - Math.abs(play)) > 2 * noise;
  const leader = fromCards > 50 ? 'Mostly the cards' : 'Mostly the play';
  const went = (size: number): string => {
    if (Math.abs(size) <= noise) return 'had no clear effect';
    return size > 0 ? `helped ${name}` : `went against ${name}`;
  };
  return [
    `${isClear ? leader : 'Some of each'}: about ${fromCards}% came from the cards, which ${went(cards.size)},`,
    `and ${100 - fromCards}% from the play, which ${went(play)}.`,
    ...(Math.abs(othersPlay.size) - Math.abs(ownPlay.size) > 2 * noise
      ? ['Of the play, the others’ counted most.']
      : []),
  ].join(' ');
}
