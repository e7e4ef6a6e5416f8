import { LRUCache } from 'lru-cache';
import type { Store } from '../storage/store.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const REMEMBERED_OPENERS = 10_000;
const TRUSTED_MS = 5000;
/** Other processes may be opening tables for the same address, so each takes only this share of what was left. */
const SHARE = 0.1;

/** Limits the tables that one address opens in a day. The database is asked for each only when the limit is near. */
export class Openings {
  readonly #store: Store;
  readonly #most: number;
  readonly #spare = new LRUCache<string, { tables: number }>({ max: REMEMBERED_OPENERS, ttl: TRUSTED_MS });

  constructor(store: Store, most: number) {
    this.#store = store;
    this.#most = most;
  }

  async allowsAnother(opener: string): Promise<boolean> {
    const spare = this.#spare.get(opener);
    if (spare && spare.tables-- > 0) return true;
    const left = this.#most - (await this.#store.ask('countOpened', opener, Date.now() - DAY_MS));
    this.#spare.set(opener, { tables: Math.floor(left * SHARE) });
    return left > 0;
  }
}
