import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { forgetTable, lastName, lastSeen, listTables, noteExpired, noteTable, tokenAt } from './online.ts';
import { keysAfter, removeText, writeText } from './shelf.ts';

const SAMPLE = JSON.parse(readFileSync('tests/samples/browser-storage-online-1.json', 'utf8'));
const BEGUN = 'begun0000000';
const { token, seen } = SAMPLE[`fiftyfour:online:${BEGUN}`];
const listed = () => listTables().map(({ id, finished }) => [id, finished]);

beforeEach(() => {
  for (const key of keysAfter('')) removeText(key);
  for (const [key, value] of Object.entries(SAMPLE)) writeText(key.replace('fiftyfour:', ''), JSON.stringify(value));
});

test('what version 1 stored opens, and only a table with a seat is listed', () => {
  expect([lastName(), tokenAt(BEGUN), lastSeen(BEGUN)]).toEqual(['Ann', token, seen]);
  expect(listed()).toEqual([[BEGUN, false]]);
});

test('a seat outlives damage to what was last seen, and the server’s next word mends it', () => {
  writeText(`online:${BEGUN}`, JSON.stringify({ format: 1, token, seen: { game: 'snap' } }));
  expect([tokenAt(BEGUN), listed()]).toEqual([token, []]);
  noteTable({ ...seen, id: BEGUN });
  expect(listed()).toEqual([[BEGUN, false]]);
});

test('a rematch joins the list with the same token, and stays out once it is removed', () => {
  const over = { ...seen, id: BEGUN, stage: 'over', winners: [1], next: 'next00000000' };
  noteTable(over);
  expect(tokenAt(over.next)).toBe(token);
  expect(listed()).toContainEqual([over.next, false]);
  forgetTable(over.next);
  noteTable(over);
  expect(listed()).toEqual([[BEGUN, true]]);
});

test('a table that the server has lost counts as finished, and keeps its token', () => {
  noteExpired(BEGUN);
  expect([listed(), tokenAt(BEGUN)]).toEqual([[[BEGUN, true]], token]);
});
