import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ROSTER } from '../src/catalog/roster.ts';
import { InputError } from '../src/input/input-error.ts';
import { readRecord, replay } from '../src/match/record.ts';

function positionOf(record) {
  try {
    const position = replay(readRecord(record, ROSTER)).position();
    return { ...position, legal: position.legal.toSorted() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.move === undefined ? { error: true } : { move: error.move };
  }
}

describe.each(['on-point', 'atom', 'corners'])('%s', (file) => {
  const lines = readFileSync(new URL(`cases/${file}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  test.each(lines.map((line) => JSON.parse(line)))('$name', ({ record, expect: expected }) => {
    expect(positionOf(record)).toEqual(expected.legal ? { ...expected, legal: expected.legal.toSorted() } : expected);
  });
});
