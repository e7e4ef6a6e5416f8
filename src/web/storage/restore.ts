import { deriveSeed } from '../../core/random.ts';
import { isObject } from '../../input/json.ts';
import { type Backup, kindOf } from './backup.ts';
import { joinSeen } from './seen.ts';
import { readText, writeText } from './shelf.ts';

/** What restoring would do with one entry of a backup. */
export interface Change {
  /**
   * `copy`: it differs from this browser's, and goes beside it under a new key.
   * `clash`: it differs, and there can be only one. `same`: this browser has it, or a later state of it.
   */
  action: 'add' | 'copy' | 'clash' | 'same';
  key: string;
  text: string;
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

const isEqual = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Whether the backup's text holds nothing that this browser's lacks. */
function isCovered(kind: string, backedUp: string, here: string): boolean {
  if (backedUp === here) return true;
  const [theirs, ours] = [fieldsOf(backedUp), fieldsOf(here)];
  if (kind === 'online') return theirs.token === ours.token;
  if (kind === 'set')
    return Array.isArray(theirs.drafts) && isEqual([theirs.name, theirs.drafts], [ours.name, ours.drafts]);
  if (kind === 'puzzle') return theirs.status === 'open' && ours.status !== undefined;
  if (kind !== 'game' || !Array.isArray(theirs.moves) || !Array.isArray(ours.moves)) return false;
  const hasEnded = ({ stored }: Record<string, unknown>): boolean => isObject(stored) && stored.finished === true;
  return isEqual(theirs.moves, ours.moves.slice(0, theirs.moves.length)) && (hasEnded(ours) || !hasEnded(theirs));
}

/** The key comes from the text, so restoring a file twice makes no second copy. */
function copyOf(key: string, text: string): Change {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = deriveSeed(hash, text.charCodeAt(at));
  const copy = `${kindOf(key)}:${hash.toString(36)}`;
  return { action: readText(copy) === undefined ? 'copy' : 'same', key: copy, text };
}

/** Stores nothing. */
export function planRestore(backup: Backup): Change[] {
  return [...backup].map(([key, text]) => {
    const here = readText(key);
    const kind = kindOf(key);
    if (here === undefined) return { action: 'add', key, text };
    if (kind === 'seen') {
      const joined = joinSeen(fieldsOf(text));
      return { action: joined ? 'add' : 'same', key, text: joined ?? text };
    }
    if (isCovered(kind, text, here)) return { action: 'same', key, text };
    return kind === 'game' || kind === 'set' ? copyOf(key, text) : { action: 'clash', key, text };
  });
}

/** It plans afresh, in case another tab has stored something since. Only the `replaced` kinds are written over. */
export function restore(backup: Backup, replaced: readonly string[] = []): void {
  for (const { action, key, text } of planRestore(backup)) {
    if (action === 'clash' ? replaced.includes(kindOf(key)) : action !== 'same') writeText(key, text);
  }
}
