// Views are diffed for every viewer on every move, so this does less than the libraries do: it only ever replaces.

type Key = string | number;
type Branch = Record<Key, unknown>;

/**
 * Keys and their changes by turns. A change is a patch of what is there, or a new value, which is wrapped in a list of
 * one if it is a list itself. A list of another length, or an object that loses a key, goes whole.
 */
export type Patch = readonly unknown[];

const SAME: Patch = [];

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** The changes inside two values, or nothing if only a replacement will do. */
function changesInside(old: unknown, next: unknown): Patch | undefined {
  let patch = SAME;
  if (Array.isArray(old) || Array.isArray(next)) {
    if (!Array.isArray(old) || !Array.isArray(next) || old.length !== next.length) return undefined;
    for (let at = 0; at < next.length; at++) if (old[at] !== next[at]) patch = withChange(patch, at, old[at], next[at]);
    return patch;
  }
  if (!isBranch(old) || !isBranch(next)) return undefined;
  // JSON drops a key whose value is undefined, so such a key counts as absent.
  let lost = 0;
  for (const key in old) if (old[key] !== undefined) lost++;
  for (const key in next) {
    const was = old[key];
    const is = next[key];
    if (was !== undefined && is !== undefined) lost--;
    if (was !== is) patch = withChange(patch, key, was, is);
  }
  return lost > 0 ? undefined : patch;
}

function withChange(patch: Patch, key: Key, old: unknown, next: unknown): Patch {
  const change = changesInside(old, next) ?? (Array.isArray(next) ? [next] : next);
  if (change === SAME) return patch;
  if (patch === SAME) return [key, change];
  (patch as unknown[]).push(key, change);
  return patch;
}

/** It follows from the two values alone, so it tells no more than they do. It is empty if they are equal. */
export function patchBetween<Value extends object>(old: Value, next: Value): Patch {
  return changesInside(old, next) ?? [next];
}

function changed(old: unknown, change: unknown): unknown {
  if (!Array.isArray(change)) return change;
  if (change.length === 1) return change[0];
  const copy = (Array.isArray(old) ? old.slice() : Object.assign({}, old)) as Branch;
  for (let at = 0; at < change.length; at += 2) copy[change[at]] = changed(copy[change[at]], change[at + 1]);
  return copy;
}

/** A new value, which shares with the old one whatever has not changed. */
export function patched<Value>(old: Value, patch: Patch): Value {
  return changed(old, patch) as Value;
}
