import type { Chance, Random } from './random.ts';
import type { Seat, Viewer, Waiting } from './seats.ts';

/** A player's move, packed into an integer with the seat that makes it. It means the same in every sampled world. */
export type Move = number;

/** The types that one game fills in. */
export interface GameTypes {
  /** House rules, players and teams. Public, and never changed. */
  setup: object;
  /** Everything, secrets included. Plain mutable data. */
  state: unknown;
  /** What one viewer knows now. Plain JSON. */
  view: unknown;
  /** Something that happened. Plain JSON. */
  event: { type: string };
  /** What chance gave: a deal, or a card. */
  luck: unknown;
  /** A legal move spelt out for a screen, with its preview. */
  choice: { line: string; label: string };
}

/** Engines call it as `log?.add(…)`, so that no event is even built when nobody listens. */
export interface Log<Event> {
  add(event: Event): void;
  /** `seat` is shown `secret`; everyone else is shown `twin`. */
  addSecret(seat: Seat, secret: Event, twin: Event): void;
}

export interface Outcome {
  /** In rising order. */
  winners: Seat[];
  /** By seat: points, or the Life left. */
  scores: number[];
  /** Whether a limit on rounds stopped a game that had not ended by itself. */
  cutShort: boolean;
}

/** Why a line cannot be played, in a player's words. */
export interface Refusal {
  why: string;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'why' in value;
}

export type Viewing<T extends GameTypes> = Pick<Rules<T>, 'view'>;

/** All that bots, tables and the server know of a game's rules. */
export interface Rules<T extends GameTypes> {
  players(setup: T['setup']): number;
  start(setup: T['setup']): T['state'];
  clone(state: T['state']): T['state'];
  waiting(state: T['state']): Waiting;
  /** Only once the game is over. */
  outcome(state: T['state']): Outcome;

  /** Writes a waiting seat's moves into `out` from index 0, and returns how many there are. */
  legal(state: T['state'], seat: Seat, out: Move[]): number;
  /** Trusts its move: `parse` checks lines once, at the boundary. */
  apply(state: T['state'], move: Move, log?: Log<T['event']>): void;
  roll(state: T['state'], chance: Chance): T['luck'];
  applyLuck(state: T['state'], luck: T['luck'], log?: Log<T['event']>): void;

  /** Built field by field from what the viewer may know. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** A short cut for tables: a `view` that reuses the unchanged parts of its earlier answers, so none may be altered. */
  sharingViews?(): Viewing<T>;
  /** Makes whole states that agree with a view, with the rest filled in at random. */
  sampler(setup: T['setup'], view: T['view']): (random: Random) => T['state'];
  /** A short cut for simulations: the very world that `sampler` would make from the seat's view, without the view. */
  imagine?(state: T['state'], seat: Seat, random: Random): T['state'];

  /** A move's words after the seat, such as `attack AH 3b`. */
  notate(state: T['state'], move: Move): string;
  notateLuck(luck: T['luck']): string;
  /** Reads a waiting seat's words, in lower case. A refusal tells nothing that the seat may not know. */
  parse(state: T['state'], seat: Seat, words: readonly string[]): Move | Refusal;
  parseLuck(state: T['state'], words: readonly string[]): T['luck'] | Refusal;
}
