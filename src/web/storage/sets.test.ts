import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { changeSet, createSet, finishedIn, listSets, loadSet, removeSet } from './sets.ts';
import { keysAfter, readText, removeText, writeText } from './shelf.ts';

const MARSH = JSON.parse(readFileSync('tests/samples/browser-storage-sets-1.json', 'utf8'))['fiftyfour:set:marsh'];

function opened(id: string) {
  const stored = loadSet(id);
  if (stored?.status !== 'ready') throw new Error(`The set ${id} did not open.`);
  return stored.set;
}

beforeEach(() => {
  for (const key of keysAfter('')) removeText(key);
  writeText('set:marsh', JSON.stringify(MARSH));
});

test('what version 1 stored opens with its unfinished draft, which is not offered for play', () => {
  expect(opened('marsh')).toEqual({ name: 'The Marsh', drafts: MARSH.drafts });
  expect(finishedIn(opened('marsh'))).toEqual([MARSH.drafts[0]]);
});

test.each([
  ['cut short', JSON.stringify(MARSH).slice(0, 90)],
  ['from a later version', JSON.stringify({ ...MARSH, format: 2 })],
  ['of the wrong shape', JSON.stringify({ ...MARSH, drafts: [{ id: 7 }] })],
])('a set that is %s is listed, and is never written over', (_, text) => {
  writeText('set:marsh', text);
  changeSet('marsh', () => ({ name: 'New', drafts: [] }));
  expect(listSets()).toMatchObject([{ status: 'unreadable', id: 'marsh', text }]);
});

test('a change keeps what another tab stored meanwhile', () => {
  opened('marsh');
  writeText('set:marsh', JSON.stringify({ ...MARSH, name: 'The Fen' }));
  changeSet('marsh', (set) => ({ ...set, drafts: set.drafts.slice(1) }));
  expect(JSON.parse(readText('set:marsh') ?? '')).toMatchObject({ name: 'The Fen', drafts: [{ id: 'C002' }] });
});

test('a removed set can be put back', () => {
  const other = createSet({ name: 'Other', drafts: [] });
  const putBack = removeSet('marsh');
  expect(listSets().map(({ id }) => id)).toEqual([other]);
  putBack();
  expect(opened('marsh').drafts).toEqual(MARSH.drafts);
});
