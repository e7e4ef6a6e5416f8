import { useSyncExternalStore } from 'react';
import { isObject } from '../../input/json.ts';

const PREFIX = 'fiftyfour:';

/** What the browser refused to store. It lasts until the tab closes. */
const unstored = new Map<string, string>();
/** Keys whose stored text must be copied to another key before it is written over. */
const spared = new Map<string, string>();
const listeners = new Set<() => void>();
let revision = 0;

function announce(): void {
  revision++;
  for (const listener of listeners) listener();
}

/** Even naming `localStorage` throws where it is blocked. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function store(key: string, text: string): void {
  unstored.set(key, text);
  withStorage((storage) => {
    const refuge = spared.get(key);
    const old = refuge && storage.getItem(PREFIX + key);
    if (typeof old === 'string') storage.setItem(PREFIX + refuge, old);
    spared.delete(key);
    storage.setItem(PREFIX + key, text);
    unstored.delete(key);
  });
}

export function readText(key: string): string | undefined {
  return unstored.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Stored JSON, or nothing if it is absent or damaged. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? '');
  } catch {
    return undefined;
  }
}

/** Whether a later release stored this key, in a format past the one given. Such a value must not be written over. */
export function isNewerThan(format: number, key: string): boolean {
  const stored = readJson(key);
  return isObject(stored) && Number(stored.format) > format;
}

export function writeText(key: string, text: string): void {
  store(key, text);
  announce();
}

/** The next write to `key` first copies what is stored there to `refuge`, and waits if there is no room for it. */
export function setAside(key: string, refuge: string): void {
  spared.set(key, refuge);
}

export function removeText(key: string): void {
  unstored.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
  // There may be room now.
  for (const [waiting, text] of [...unstored]) store(waiting, text);
  announce();
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  const stored = withStorage((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''));
  const keys = new Set([...(stored ?? []), ...[...unstored.keys()].map((key) => PREFIX + key)]);
  return [...keys].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
}

/** Whether something will be lost when the tab closes. */
export function hasUnstored(): boolean {
  return unstored.size > 0;
}

globalThis.addEventListener?.('storage', announce);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Renders again whenever `read` gives another value after a write, in this tab or another. */
export function useShelf<Value extends string | number | boolean | undefined>(read: () => Value): Value {
  return useSyncExternalStore(subscribe, read);
}

/** A number that changes with every write. */
export function shelfRevision(): number {
  return revision;
}
