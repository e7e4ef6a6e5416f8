import type { Seat } from '../core/seats.ts';
import type { Emote } from '../protocol/emotes.ts';

/** What processes tell each other. A notice may be late or lost, and holds nothing that the log does not. */
export interface PeerEvents {
  reached(heads: [table: string, seq: number][]): void;
  emoted(table: string, seat: Seat, emote: Emote): void;
}

interface Peers {
  serverSideEmit<Name extends keyof PeerEvents>(name: Name, ...args: Parameters<PeerEvents[Name]>): unknown;
}

/** PostgreSQL carries 8,000 bytes in one notification. */
const MOST_IN_NOTICE = 200;

/** Sends notices, those of one commit together. With SQLite there is nobody to tell. */
export class Notices {
  readonly #peers: Peers | undefined;
  readonly #heads: [string, number][] = [];

  constructor(peers?: Peers) {
    this.#peers = peers;
  }

  reached(table: string, seq: number): void {
    if (this.#peers && this.#heads.push([table, seq]) === 1) setImmediate(() => this.#flush());
  }

  emoted(table: string, seat: Seat, emote: Emote): void {
    this.#peers?.serverSideEmit('emoted', table, seat, emote);
  }

  #flush(): void {
    while (this.#heads.length > 0) this.#peers?.serverSideEmit('reached', this.#heads.splice(0, MOST_IN_NOTICE));
  }
}
