import { CARD_NAMES, type Card, type CardName, cardNamed } from './cards.ts';

/**
 * Cards of one deck, a bit each. A set has no order, so it cannot give away the order in which cards came.
 * The 54 bits are split so that both halves stay small integers, which the runtime does not box.
 */
export interface CardSet {
  low: number;
  high: number;
}

const HALF = 27;
const WHOLE_HALF = (1 << HALF) - 1;

export const NO_CARD = -1;

export function emptySet(): CardSet {
  return { low: 0, high: 0 };
}

export function copySet(set: CardSet): CardSet {
  return { low: set.low, high: set.high };
}

export function clearSet(set: CardSet): void {
  set.low = 0;
  set.high = 0;
}

export function hasCard(set: CardSet, card: Card): boolean {
  return (card < HALF ? set.low & (1 << card) : set.high & (1 << (card - HALF))) !== 0;
}

export function addCard(set: CardSet, card: Card): void {
  if (card < HALF) set.low |= 1 << card;
  else set.high |= 1 << (card - HALF);
}

export function removeCard(set: CardSet, card: Card): void {
  if (card < HALF) set.low &= ~(1 << card);
  else set.high &= ~(1 << (card - HALF));
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function sizeOf(set: CardSet): number {
  return countBits(set.low) + countBits(set.high);
}

/** The lowest card of the set, or `NO_CARD`. */
export function firstCard(set: CardSet): Card {
  return cardAfter(set, NO_CARD);
}

/** The next higher card of the set, or `NO_CARD`. */
export function cardAfter(set: CardSet, card: Card): Card {
  const from = card + 1;
  if (from < HALF) {
    const low = set.low >> from;
    if (low !== 0) return from + lowestBit(low);
    return set.high === 0 ? NO_CARD : HALF + lowestBit(set.high);
  }
  const high = set.high >> (from - HALF);
  return high === 0 ? NO_CARD : from + lowestBit(high);
}

/** The `index`th card, from 0, of those that are in neither set. */
export function cardOutside(one: CardSet, other: CardSet, index: number): Card {
  const low = ~(one.low | other.low) & WHOLE_HALF;
  const inLow = countBits(low);
  return index < inLow ? nthBit(low, index) : HALF + nthBit(~(one.high | other.high) & WHOLE_HALF, index - inLow);
}

function nthBit(bits: number, index: number): number {
  let rest = bits;
  for (let skipped = 0; skipped < index; skipped++) rest &= rest - 1;
  return lowestBit(rest);
}

export function namesOf(set: CardSet): CardName[] {
  const names = new Array<CardName>(sizeOf(set));
  let at = 0;
  for (let rest = set.low; rest !== 0; rest &= rest - 1) names[at++] = CARD_NAMES[lowestBit(rest)];
  for (let rest = set.high; rest !== 0; rest &= rest - 1) names[at++] = CARD_NAMES[HALF + lowestBit(rest)];
  return names;
}

export function setOf(names: readonly CardName[]): CardSet {
  const set = emptySet();
  for (let at = 0; at < names.length; at++) addCard(set, cardNamed(names[at]));
  return set;
}
