import type { Logger } from 'pino';
import { InputError } from '../input/input-error.ts';
import type { ErrorCode, Failure } from '../protocol/errors.ts';

/** A request that changes nothing, with the reason for its sender. */
export class Refused extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Logs a fault of the server's own. Its message might quote a hidden card, so only its kind and place are kept. */
export function logFault(log: Logger, error: unknown, table?: string): void {
  if (error instanceof Refused) return;
  const { name, stack = '' } = error instanceof Error ? error : new Error();
  const at = stack.split('\n').flatMap((line) => /^\s+at (.*:\d+\)?)$/.exec(line)?.[1] ?? []);
  log.error({ table: table && tableTag(table), kind: name, at }, 'fault');
}

/** Enough of an id to find a table by, and too little to sit at it. */
export function tableTag(id: string): string {
  return id.slice(0, 5);
}

export function failureOf(error: unknown, log: Logger, table?: string): Failure {
  if (error instanceof Refused) return { ok: false, code: error.code, message: error.message };
  if (error instanceof InputError) return { ok: false, code: 'malformed', message: error.message };
  logFault(log, error, table);
  return { ok: false, code: 'fault', message: 'The server has met a fault of its own at this table.' };
}
