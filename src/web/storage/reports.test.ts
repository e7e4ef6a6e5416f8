import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { rememberReport, reportBefore } from './reports.ts';
import { readText, writeText } from './shelf.ts';

const STORED = JSON.parse(readFileSync('tests/samples/browser-storage-reports-1.json', 'utf8'))['fiftyfour:reports'];
const [FIRST] = STORED.reports;
const withLife = (life: number) => ({ ...FIRST.character, life });
const remember = (life: number, winRate: number) =>
  rememberReport('marsh', { character: withLife(life), winRate, interval: [0.4, 0.6] });

beforeEach(() => writeText('reports', JSON.stringify(STORED)));

test('what version 1 stored is the report before an edit, in its own set alone', () => {
  expect(reportBefore('marsh', withLife(3))).toEqual(FIRST);
  expect(reportBefore('fen', withLife(3))).toBeUndefined();
});

test('a new name is no edit', () => {
  expect(reportBefore('marsh', { ...FIRST.character, name: 'Other' })).toBeUndefined();
});

test('testing again keeps the report from before the edit, until the next edit', () => {
  remember(3, 0.45);
  remember(3, 0.46);
  expect(reportBefore('marsh', withLife(3))).toEqual(FIRST);
  remember(4, 0.5);
  expect(reportBefore('marsh', withLife(4))?.winRate).toBe(0.46);
});

test('a damaged report is passed over', () => {
  writeText('reports', JSON.stringify({ format: 1, reports: [{ ...FIRST, winRate: 'high' }, null, FIRST] }));
  expect(reportBefore('marsh', withLife(3))).toEqual(FIRST);
});

test('what a later version stored is never written over', () => {
  const text = JSON.stringify({ ...STORED, format: 2 });
  writeText('reports', text);
  remember(3, 0.45);
  expect(readText('reports')).toBe(text);
});
