import type { Logger } from 'pino';
import type { Random } from '../../core/random.ts';
import type { Seat } from '../../core/seats.ts';
import type { Emote } from '../../protocol/emotes.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { BotPool } from '../bots/bot-pool.ts';
import type { Notices } from '../notices.ts';
import { logFault, Refused, tableTag } from '../refused.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../storage/store.ts';
import { nextDuty } from './agenda.ts';
import type { Attendee } from './attendee.ts';
import type { Change } from './entries.ts';
import { Ledger } from './ledger.ts';
import { start } from './play.ts';
import { presenceOwed } from './presence.ts';
import type { TableState } from './state.ts';
import { Steward } from './steward.ts';

/** What every room of a process shares. */
export interface House {
  process: string;
  settings: Settings;
  store: Store;
  bots: BotPool;
  log: Logger;
  random: Random;
  notices: Notices;
  /** Opens a table, unless it is there already. */
  open(table: string, change: Change): Promise<void>;
}

/** Looks at the table, and gives the change to make, if any. It runs again if it loses a race. */
export type Decide = (ledger: Ledger) => Change | undefined;

const MOST_RACES = 20;
/** People who go within this time of each other share one entry. */
const PARTING_MS = 200;
const NOTABLE: readonly Change['type'][] = ['opened', 'started', 'rematched'];

/**
 * One table in this process. Its work is done strictly in turn, readers included, so that nobody sees a move
 * between its being played and its being committed.
 */
export class Room {
  readonly audience = new Set<Attendee>();
  readonly #house: House;
  readonly #ledger: Ledger;
  readonly #steward: Steward;
  #turn: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  #arriving = 0;
  #parting: NodeJS.Timeout | undefined;
  readonly #emotedAt: number[] = [];

  constructor(id: string, house: House) {
    this.#house = house;
    this.#ledger = new Ledger(id, house.store);
    this.#steward = new Steward(this, house);
  }

  get id(): string {
    return this.#ledger.id;
  }

  get seq(): number {
    return this.#ledger.seq;
  }

  /** As last committed, so it is safe to read at any time. */
  get state(): TableState {
    return this.#ledger.state;
  }

  /** Resolves once the change is durable and everyone here has been sent it. */
  change(decide: Decide): Promise<void> {
    return this.#inTurn(() => this.#change(decide));
  }

  /** Reads the table as the database has it now. */
  read<Value>(look: (ledger: Ledger) => Value): Promise<Value> {
    return this.#inTurn(async () => {
      await this.#ledger.catchUp();
      return look(this.#ledger);
    });
  }

  /** Reads the table as this process has it. */
  peek<Value>(look: (ledger: Ledger) => Value): Promise<Value> {
    return this.#inTurn(async () => look(this.#ledger));
  }

  /** Lets a connection in, after the change that seats it, if any. `onEntry` runs just before its first update. */
  admit(attendee: Attendee, decide: Decide, onEntry: () => void): Promise<void> {
    this.#arriving++;
    const enter = async (): Promise<void> => {
      try {
        if (!(await this.#commitsUnread(decide))) {
          await this.#ledger.catchUp();
          await this.#change(decide);
        }
      } finally {
        this.#arriving--;
      }
      // Whatever can fail does so before the connection has left its last table.
      if (this.state.setup) void this.#ledger.match;
      onEntry();
      attendee.refresh(this.#ledger);
      this.audience.add(attendee);
    };
    // People who come to a lobby together are announced together, after the last of them.
    return this.#inTurn(enter, () => this.#arriving > 0 && this.seq > 0 && !this.state.setup);
  }

  dismiss(attendee: Attendee): void {
    this.audience.delete(attendee);
    clearTimeout(this.#parting);
    const note = (): void => this.inBackground(this.#inTurn(async () => {}));
    if (this.audience.size === 0) note();
    else this.#parting = setTimeout(note, PARTING_MS).unref();
  }

  /** Emotes are not stored: whoever is not here misses them. */
  emote(seat: Seat, emote: Emote): void {
    if (Date.now() - (this.#emotedAt[seat] ?? 0) < LIMITS.emoteSeconds * 1000) {
      throw new Refused('too-fast', 'Wait a moment between emotes.');
    }
    this.#emotedAt[seat] = Date.now();
    this.showEmote(seat, emote);
    this.#house.notices.emoted(this.id, seat, emote);
  }

  showEmote(seat: Seat, emote: Emote): void {
    for (const { outlet } of this.audience) outlet.emote(seat, emote);
  }

  /** Catches up, if the log has gone past this copy. */
  reach(seq: number): void {
    if (seq > this.seq) this.inBackground(this.#inTurn(async () => seq > this.seq && this.#ledger.catchUp()));
  }

  /** Starts again from the database, which has less than this copy: the table has expired, or a backup is back. */
  reload(): void {
    this.inBackground(
      this.#inTurn(() => {
        this.#ledger.forget();
        return this.#ledger.catchUp();
      }),
    );
  }

  /** For work that nobody waits for. If the database is away, upkeep comes back to it. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error) => logFault(this.#house.log, error, this.id));
  }

  /** Stops acting by itself, and resolves when the work in hand is done. */
  close(): Promise<unknown> {
    this.#isClosed = true;
    this.#steward.stop();
    return this.#turn;
  }

  /** Whether the log is wrong about who is connected through this process. */
  get owesPresence(): boolean {
    return this.seq > 0 && this.#presence() !== undefined;
  }

  #inTurn<Value>(work: () => Promise<Value>, newsCanWait?: () => boolean): Promise<Value> {
    const done = this.#turn.then(async () => {
      try {
        return await work();
      } finally {
        if (this.#hasSequel) await this.#addSequels();
        if (!newsCanWait?.()) this.#announce();
      }
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  async #change(decide: Decide): Promise<void> {
    for (let races = 0; races < MOST_RACES; races++) {
      try {
        const change = decide(this.#ledger);
        if (!change || (await this.#commit(change))) return;
      } catch (error) {
        this.#ledger.rollBack();
        // A refusal may rest on a copy that is behind.
        const mayBeBehind = error instanceof Refused && error.code !== 'unavailable';
        if (mayBeBehind && (await this.#ledger.catchUp().catch(() => false))) continue;
        throw error;
      }
      this.#ledger.rollBack();
      await this.#ledger.catchUp();
    }
    throw new Refused('unavailable', 'The table is too busy. Try again.');
  }

  /** A change that commits proves this copy current, which saves a read. No other outcome can be trusted. */
  async #commitsUnread(decide: Decide): Promise<boolean> {
    let change: Change | undefined;
    try {
      change = decide(this.#ledger);
    } catch {
      return false;
    }
    return change !== undefined && this.#commit(change);
  }

  async #commit(change: Change): Promise<boolean> {
    const { process, log, notices } = this.#house;
    const entry = { at: Date.now(), by: process, ...change };
    if (!(await this.#ledger.append(entry, (state) => nextDuty(state, this.#awayMs)?.at ?? null))) return false;
    notices.reached(this.id, this.seq);
    if (NOTABLE.includes(change.type)) log.info({ table: tableTag(this.id), game: this.state.game }, change.type);
    return true;
  }

  get #awayMs(): number {
    return this.#house.settings.awaySeconds * 1000;
  }

  #presence(): Change | undefined {
    // People who come together share one entry.
    return this.#arriving > 0 ? undefined : presenceOwed(this.#ledger, this.audience, this.#house.process);
  }

  get #isReadyToStart(): boolean {
    return !this.state.setup && nextDuty(this.state, this.#awayMs)?.kind === 'start';
  }

  /** What follows at once from the last change, before its sender has her reply. */
  #sequel(): Change | undefined {
    return this.#presence() ?? (this.#isReadyToStart ? start(this.state, this.#house.random) : undefined);
  }

  get #hasSequel(): boolean {
    return this.seq > 0 && !this.#isClosed && (this.owesPresence || this.#isReadyToStart);
  }

  // These two never throw: the work before them has succeeded or failed by itself.
  async #addSequels(): Promise<void> {
    try {
      do await this.#change(() => this.#sequel());
      while (this.#hasSequel);
    } catch (error) {
      logFault(this.#house.log, error, this.id);
    }
  }

  #announce(): void {
    if (this.seq === 0) return;
    try {
      for (const attendee of this.audience) attendee.refresh(this.#ledger);
    } catch (error) {
      logFault(this.#house.log, error, this.id);
    }
    if (!this.#isClosed) this.#steward.plan(nextDuty(this.state, this.#awayMs));
  }
}
