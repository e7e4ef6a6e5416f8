import { execFileSync } from 'node:child_process';
import { PROGRAM } from './product.mjs';

/** The figures of `fiftyfour sim`. */
export function sim(call) {
  const words = [PROGRAM, 'sim', ...call.split(' '), '--json'];
  return JSON.parse(execFileSync(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] }));
}

const within = (show) => (value, interval) => `${show(value)} (${interval.map(show).join(' to ')})`;

export const percentWithin = within((share) => `${(100 * share).toFixed(1)}%`);
export const pointsWithin = within((points) => points.toFixed(2));
