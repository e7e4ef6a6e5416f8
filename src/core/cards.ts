/** A card is a number: rank × 4 + suit for the 52, then 52 and 53 for the Jokers. */
export type Card = number;

/** A card as records write it: `2S`, `10H`, `JC`, `AD`, `X1`. Views and events hold these. */
export type CardName = string;

export const DECK_SIZE = 54;

export const SPADES = 0;
export const HEARTS = 1;
export const CLUBS = 2;
export const DIAMONDS = 3;
export const NO_SUIT = 4;
/** In the order of the suits' numbers. */
export const SUIT_NAMES = ['spades', 'hearts', 'clubs', 'diamonds'] as const;

/** Ranks 2 to 10 are their own numbers. */
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const ACE = 14;
export const JOKER = 15;

const RANK_LETTERS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const COURT_WORDS = ['Jack', 'Queen', 'King', 'Ace', 'Joker'];

export function rankOf(card: Card): number {
  return (card >> 2) + 2;
}

export function suitOf(card: Card): number {
  return card >= 52 ? NO_SUIT : card & 3;
}

/** Indexed by card. */
export const CARD_NAMES: readonly CardName[] = [
  ...RANK_LETTERS.flatMap((rank) => [...'SHCD'].map((suit) => rank + suit)),
  'X1',
  'X2',
];

const CARDS_BY_NAME = new Map(CARD_NAMES.map((name, card) => [name, card]));

/** Reads a name that a person typed, in any letter case. */
export function parseCard(text: string): Card | undefined {
  return CARDS_BY_NAME.get(text.toUpperCase());
}

/** A name's first and last letters tell it from every other, and are quicker to look up than the whole. */
function initials(name: CardName): number {
  return name.charCodeAt(0) * 128 + name.charCodeAt(name.length - 1);
}

const CARDS_BY_INITIALS = new Uint8Array(128 * 128);
for (const [card, name] of CARD_NAMES.entries()) CARDS_BY_INITIALS[initials(name)] = card;

/** Reads a name that an engine wrote. */
export function cardNamed(name: CardName): Card {
  const card = CARDS_BY_INITIALS[initials(name)];
  if (CARD_NAMES[card] !== name) throw new RangeError(`${name} is not a card`);
  return card;
}

/** `7`, `Queen`, `Joker`. */
export function rankWord(rank: number): string {
  return rank >= JACK ? COURT_WORDS[rank - JACK] : String(rank);
}

/** `7♠`, `Q♥`, `Joker`. */
export function cardLabel(name: CardName): string {
  const card = cardNamed(name);
  return rankOf(card) === JOKER ? 'Joker' : RANK_LETTERS[card >> 2] + '♠♥♣♦'[suitOf(card)];
}
