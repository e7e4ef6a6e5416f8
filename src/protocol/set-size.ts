import type { CharacterSet } from '../catalog/sets/set.ts';
import { LIMITS } from './limits.ts';

/** Why a set cannot go to an online table, if it cannot. Ask before sending: a longer message gets no reply. */
export function whyNotOnline({ name, characters }: CharacterSet): string | undefined {
  const bytes = new TextEncoder().encode(JSON.stringify({ name, characters })).length;
  if (bytes <= LIMITS.setBytes) return undefined;
  const fitting = Math.floor((characters.length * LIMITS.setBytes) / bytes);
  return `This set is too large for an online table: it is ${Math.ceil(bytes / 1024)} kB, and the limit is ${LIMITS.setBytes / 1024} kB. About ${fitting} of its ${characters.length} Characters would fit.`;
}
