export interface Random {
  /** A whole number from 0 to `bound` − 1. */
  below(bound: number): number;
}

/**
 * Where an engine gets its luck: the source for one draw from one deck.
 * Naming the draw lets a seeded game give the same cards whatever the players do, and after an undo.
 */
export type Chance = (deck: number, draw: number) => Random;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The seed of an independent stream. Seeds are whole numbers up to 2⁵³, so that millions of games do not collide. */
export function deriveSeed(seed: number, ...path: number[]): number {
  let low = seed | 0;
  let high = (seed / 2 ** 32) | 0;
  for (const step of path) {
    high = scramble(high ^ scramble(low + step + 0x9e3779b9));
    low = scramble(low ^ scramble(high - step + 0x7f4a7c15));
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The small fast counter generator, sfc32. Quick and even, but predictable: never for online games. */
export class SeededRandom implements Random {
  // A typed array, because fields would box values past 31 bits.
  readonly #words = new Int32Array(4);

  constructor(seed: number) {
    this.reseed(seed);
  }

  reseed(seed: number, stream = 0, position = 0): this {
    const words = this.#words;
    words[0] = scramble(seed | 0);
    words[1] = scramble(((seed / 2 ** 32) | 0) + Math.imul(stream + 1, 0x9e3779b9));
    words[2] = scramble(position + 0x7f4a7c15);
    words[3] = 1;
    for (let round = 0; round < 12; round++) this.#next();
    return this;
  }

  #next(): number {
    const words = this.#words;
    const result = (words[0] + words[1] + words[3]++) | 0;
    words[0] = words[1] ^ (words[1] >>> 9);
    words[1] = words[2] + (words[2] << 3);
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + result;
    return result;
  }

  below(bound: number): number {
    return ((this.#next() >>> 0) * 2 ** -32 * bound) | 0;
  }
}

export function seededChance(seed: number): Chance {
  const random = new SeededRandom(seed);
  return (deck, draw) => random.reseed(seed, deck, draw);
}

/** A seed that nobody chose. `getRandomValues`, unlike `randomUUID`, is there over plain HTTP too. */
export function freshSeed(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const chosen = random.below(last + 1);
    const item = items[chosen];
    items[chosen] = items[last];
    items[last] = item;
  }
  return items;
}
