// Views are diffed for every viewer on every move, so this does less than the libraries do: it only ever replaces.

type Key = string | number;
type Branch = Record<Key, unknown>;

/** Each edit is a value and the path to put it at. A list of another length, or an object that loses a key, goes whole. */
export type Patch = [path: Key[], value: unknown][];

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** Adds the edits inside two values, or says that only a replacement will do. */
function editInside(old: unknown, next: unknown, path: Key[], patch: Patch): boolean {
  if (Array.isArray(old) || Array.isArray(next)) {
    if (!Array.isArray(old) || !Array.isArray(next) || old.length !== next.length) return false;
    for (let at = 0; at < next.length; at++) if (old[at] !== next[at]) edit(old[at], next[at], at, path, patch);
    return true;
  }
  if (!isBranch(old) || !isBranch(next)) return false;
  // JSON drops a key whose value is undefined, so such a key counts as absent.
  for (const key in old) if (old[key] !== undefined && next[key] === undefined) return false;
  for (const key in next) if (old[key] !== next[key]) edit(old[key], next[key], key, path, patch);
  return true;
}

function edit(old: unknown, next: unknown, key: Key, path: Key[], patch: Patch): void {
  path.push(key);
  if (!editInside(old, next, path, patch)) patch.push([[...path], next]);
  path.pop();
}

/** It follows from the two values alone, so it tells no more than they do. */
export function patchBetween<Value extends object>(old: Value, next: Value): Patch {
  const patch: Patch = [];
  return editInside(old, next, [], patch) ? patch : [[[], next]];
}

function withValue(old: unknown, path: Key[], depth: number, value: unknown): unknown {
  if (depth === path.length) return value;
  const key = path[depth];
  const copy = (Array.isArray(old) ? old.slice() : { ...(old as Branch) }) as Branch;
  copy[key] = withValue(copy[key], path, depth + 1, value);
  return copy;
}

/** A new value, which shares with the old one whatever has not changed. */
export function patched<Value>(old: Value, patch: Patch): Value {
  return patch.reduce((whole, [path, value]) => withValue(whole, path, 0, value) as Value, old);
}
