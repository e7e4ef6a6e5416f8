import { once } from 'node:events';
import picocolors from 'picocolors';
import { printable } from '../core/voice.ts';

export const EXIT = { done: 0, badInput: 1, wrongCall: 2 } as const;

/** Left to itself, picocolors would also colour a pipe whenever CI is set. */
function coloursFor(stream: NodeJS.WriteStream): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

/** Colours for standard output. */
export const paint = coloursFor(process.stdout);

/** Writes a result, waiting for a slow reader so that unread output does not pile up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Writes a message to standard error. */
export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Reports a fault on standard error. */
export function complain(message: string): void {
  process.stderr.write(`${coloursFor(process.stderr).red('error:')} ${printable(message)}\n`);
}

/** A file's name or a link, as it would be typed in a command. */
export function asArgument(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `"${text}"`;
}
