/** Goes up only when a client written for the last version would break. Messages and keys may be added within one. */
export const PROTOCOL_VERSION = 1;

/** What every server enforces. The limits that a host may change are flags of `fiftyfour serve`. */
export const LIMITS = {
  /** A longer message closes the connection. */
  messageBytes: 64 * 1024,
  /** The host's set as compact JSON. It leaves room for the rest of its message. */
  setBytes: 56 * 1024,
  nameLength: 24,
  linesInMove: 24,
  lineLength: 200,
  tablesInSummary: 50,
  shortestClockSeconds: 5,
  longestClockSeconds: 7 * 24 * 60 * 60,
  /** How long a seat is `away` before it is `gone`. */
  awaySeconds: 45,
  /** After so many, a seat is no longer shown as `away`. With `changesInLobby`, it bounds what a table stores. */
  departuresOfSeat: 1000,
  /** After so many, the game can still be started. */
  changesInLobby: 2000,
  /** The least time between two emotes of one seat. */
  emoteSeconds: 1,
} as const;
